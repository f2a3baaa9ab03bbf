import { expect, test } from 'vitest';
import { textPart } from './bounds.ts';

test('parts add up to the whole text and split no surrogate pair', () => {
  const whole = `a${'😀'.repeat(250_000)}`;
  const parts = [0, 1, 2, 3].flatMap((part) => textPart(whole, part).items);
  expect([parts.length, textPart(whole, 0).total]).toEqual([3, 3]);
  expect(parts.every((text) => text.isWellFormed())).toBe(true);
  expect(parts.join('') === whole).toBe(true);
});
