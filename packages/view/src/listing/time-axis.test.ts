import { expect, it } from 'vitest';
import { axisTicks } from './time-axis.ts';

it('puts ticks on round offsets at any zoom', () => {
  expect(axisTicks({ from: -1, to: 99 }, 5)).toEqual([0, 20, 40, 60, 80]);
  expect(axisTicks({ from: 0, to: 2.4 }, 5)).toEqual([0, 0.5, 1, 1.5, 2]);
  expect(axisTicks({ from: 1, to: 240_000 }, 5)).toEqual([60_000, 120_000, 180_000, 240_000]);
  expect(axisTicks({ from: 1e18, to: 1e18 }, 5).length).toBeLessThanOrEqual(6);
});
