import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TooLarge } from '../http/failure.ts';
import { Read } from './read.ts';
import { readWindow } from './split-window.ts';

/** Reads results at these ticks from a backend that keeps an arbitrary `limit` of them. */
async function readTicks(ticks: number[], limit: number, { hints = true, oversize = -1 } = {}) {
  const read = new Read({ signal: new AbortController().signal, deliver: async () => {} }, null);
  const delivered: number[] = [];
  let searches = 0;
  await readWindow(
    { from: 0, to: 2 ** 40 },
    {
      service: 'Jaeger',
      ticksPerSecond: 1000,
      limit,
      async ask({ from, to }, most) {
        searches++;
        const found = [...ticks.keys()].filter((at) => ticks[at] >= from && ticks[at] < to).slice(0, most);
        if (found.some((at) => ticks[at] === oversize)) throw new TooLarge('Jaeger', 1);
        const times = () => (hints ? found.map((at) => ticks[at]) : []);
        return { count: found.length, times, deliver: async () => void delivered.push(...found) };
      },
    },
    read,
  );
  return { delivered: delivered.sort((a, b) => a - b), shortfalls: read.shortfalls, searches };
}

test('every result is delivered exactly once', async () => {
  const tick = fc.oneof(fc.nat(3), fc.nat(2 ** 31 - 1));
  const ticksOf = fc.array(tick, { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(ticksOf, fc.integer({ min: 2, max: 20 }), fc.boolean(), async (ticks, limit, hints) => {
      expect(await readTicks(ticks, limit, { hints })).toMatchObject({ delivered: [...ticks.keys()], shortfalls: [] });
    }),
  );
});

test('a tie in a wide window is cornered at once', async () => {
  const { delivered, searches } = await readTicks(Array(30).fill(123_456), 10);
  expect([delivered.length, searches]).toEqual([30, 5]);
});

test('a result too large to download costs its own instant only', async () => {
  expect(await readTicks([5, 900, 901, 70_000], 100, { oversize: 900 })).toMatchObject({
    delivered: [0, 2, 3],
    shortfalls: [{ reason: expect.stringContaining('1 MiB'), period: { from: 900, to: 901 }, lasting: true }],
  });
});
