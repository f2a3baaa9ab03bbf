import { afterEach, expect, it, vi } from 'vitest';
import { formatBytes, formatCount, formatDuration, formatTime, millisBetween, plural } from './format.ts';

afterEach(() => vi.unstubAllEnvs());

it.each(['UTC', 'Asia/Kolkata', 'America/New_York'])('writes UTC on a machine in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(formatTime(`${Date.parse('2026-11-01T23:59:59Z')}999999`)).toBe('2026-11-01 23:59:59 UTC');
});

it('keeps times one nanosecond apart distinct', () => {
  expect(formatTime('1700000000000000001', { precision: 'ns' })).toBe('2023-11-14 22:13:20.000000001 UTC');
  expect(formatTime('1700000000999999999', { precision: 'ms', zone: false })).toBe('2023-11-14 22:13:20.999');
  expect(millisBetween('1700000000000000001', '1700000000000000002')).toBe(1e-6);
});

it('writes times before 1970 and beyond the calendar', () => {
  expect(formatTime('-1', { precision: 'ns' })).toBe('1969-12-31 23:59:59.999999999 UTC');
  expect(formatTime(10n ** 30n)).toBe(`1${'0'.repeat(30)} ns after 1970`);
});

it.each([
  [0, '0 ms'],
  [0.25, '0.25 ms'],
  [2070, '2,070 ms'],
  [59_999, '59.9 s'],
  [60_000, '1 min'],
  [252_000, '4 min 12 s'],
  [3_599_999, '59 min 59 s'],
  [90_000_000, '1 d 1 h'],
  [-5000, '−5,000 ms'],
])('writes %d ms as %s', (ms, text) => expect(formatDuration(ms)).toBe(text));

it.each([7, -999, 1000, -1000, 123_456, 1_234_567, 2 ** 53 - 1, 2 ** 70, 1234.5678])(
  'groups the digits of %d',
  (count) => expect(formatCount(count)).toBe(new Intl.NumberFormat('en-US').format(count)),
);

it('writes counts and sizes', () => {
  expect([plural(1, 'step'), plural(1402, 'step'), plural(0, 'match', 'matches')]).toEqual([
    '1 step',
    '1,402 steps',
    '0 matches',
  ]);
  expect([0, 999, 999_999, 2.5e9].map(formatBytes)).toEqual(['0 bytes', '999 bytes', '999.9 kB', '2.5 GB']);
});
