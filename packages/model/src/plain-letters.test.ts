import { expect, it } from 'vitest';
import { plainLetters } from './plain-letters.ts';

it('gives NFKC, and never sorts more than thirty marks together', () => {
  expect(plainLetters('ｅ\u0301\u0323 ﬁ')).toBe('ẹ\u0301 fi');
  const sorted = '\u0323'.repeat(15) + '\u0301'.repeat(15);
  expect(plainLetters('\u0301\u0323'.repeat(45))).toBe(sorted.repeat(3));
});
