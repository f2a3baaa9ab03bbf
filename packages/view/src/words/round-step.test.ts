import fc from 'fast-check';
import { expect, it } from 'vitest';
import { roundStep } from './round-step.ts';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

it.each([
  [0, SECOND, SECOND],
  [7 * SECOND, SECOND, 10 * SECOND],
  [90 * SECOND, SECOND, 2 * MINUTE],
  [DAY / 96, SECOND, 15 * MINUTE],
  [(7 * DAY) / 96, SECOND, 3 * HOUR],
  [12 * MINUTE, 10 * MINUTE, 30 * MINUTE],
  [12 * MINUTE, 2 * MINUTE, 30 * MINUTE],
  [5 * DAY, 2 * DAY, 14 * DAY],
  [40 * DAY, SECOND, 42 * DAY],
])('at least %d ms in units of %d is %d', (least, unit, step) => expect(roundStep(least, unit)).toBe(step));

it('labels fall on the edges of buckets, and both on midnight, over any span', () => {
  const spans = fc.integer({ min: 0, max: 1550 }).map((power) => Math.round(10 ** (power / 100)));
  fc.assert(
    fc.property(spans, (span) => {
      const width = roundStep(span / 96, SECOND);
      const label = roundStep(span / 8, width);
      expect(span / width).toBeLessThanOrEqual(96);
      expect(width).toBeLessThanOrEqual(Math.max(SECOND, span / 40));
      expect(label % width).toBe(0);
      for (const step of [width, label]) expect(step < DAY ? DAY % step : step % DAY).toBe(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it.each([Number.NaN, Number.POSITIVE_INFINITY])('ends on %d', (least) => {
  expect(Number.isFinite(roundStep(least, SECOND))).toBe(false);
});
