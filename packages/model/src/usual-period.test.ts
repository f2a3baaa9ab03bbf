import { expect, it } from 'vitest';
import { usualPeriod } from './usual-period.ts';

it.each([
  ['a lone time that is not believable', { 2001: 1 }, [2001, 2001]],
  ['one of two, when the other is not believable', { 2026: 1, 2099: 1 }, [2026, 2026]],
  ['a believable time against many that are not', { 1970: 50, 2026: 1 }, [2026, 2026]],
  ['many against one', { 2024: 1, 2026: 9, 2030: 2 }, [2026, 2026]],
  ['two groups of like weight', { 2025: 3, 2026: 9 }, [2025, 2026]],
])('takes %s', (_, weights, [first, last]) => {
  const times = Object.entries(weights).map(([year, weight]) => ({ at: Date.UTC(Number(year), 0), weight }));
  expect(usualPeriod(times.reverse())).toEqual({ first: Date.UTC(first, 0), last: Date.UTC(last, 0) });
});
