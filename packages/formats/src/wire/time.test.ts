import { expect, it } from 'vitest';
import { boundFrom, timeFrom } from './time.ts';

it.each(['2026-02-29', '2026-02-31', '2026-04-31'])(
  '%s is no day, and is never read as one in the next month',
  (day) => {
    expect([timeFrom(`${day}T10:00:00Z`, 'ms'), boundFrom(day)]).toEqual([null, null]);
  },
);

it('reads a leap day, and a last day that is the next month in UTC', () => {
  expect(timeFrom('2028-02-29T00:00Z', 'ms')).toBe(BigInt(Date.UTC(2028, 1, 29)) * 1_000_000n);
  expect(timeFrom('2026-04-30T23:00-05:00', 'ms')).toBe(BigInt(Date.UTC(2026, 4, 1, 4)) * 1_000_000n);
});
