import { expect, it } from 'vitest';
import { timeAxis } from './time-axis.ts';

const MINUTE = 60_000;

it("a bucket that is as wide as a rollup's slot holds whole slots", () => {
  const widths = new Set();
  for (let span = 1; span < 1e6; span *= 1.01) widths.add(timeAxis(0, span * MINUTE).widthMs / MINUTE);
  for (const slot of [1, 10, 60, 1440])
    expect([...widths].filter((width) => width >= slot && width % slot !== 0)).toEqual([]);
  expect(timeAxis(0, 560 * MINUTE).widthMs).toBe(10 * MINUTE);
});
