import { expect, it } from 'vitest';
import { idToken } from './id-tokens.ts';

it('spreads ids that barely differ as evenly as chance would', () => {
  const values = Array.from({ length: 30_000 }, (_, n) => [`req-${n}`, `${n}-req`, n.toString(2).padStart(32, '0')]);
  const ids = [...values.flat(), '', '\0', '\0\0', '\ud800', '\ud801'];
  const tokens = ['request', 'trace'].flatMap((field) => ids.map((value) => idToken({ field, value })));
  expect(new Set(tokens).size).toBe(tokens.length);
  const slots = 2 ** 25;
  const byChance = slots * (1 - Math.exp(-tokens.length / slots));
  for (const from of [0, 5, 10])
    expect(new Set(tokens.map((token) => token.slice(from, from + 5))).size).toBeGreaterThan(byChance - 100);
});
