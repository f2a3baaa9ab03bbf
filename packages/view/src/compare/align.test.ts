import { expect, test } from 'vitest';
import { align } from './align.ts';

function sequence(length, kinds, seed) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return `t${state % kinds}`;
  });
}

function longestCommon(a, b) {
  let row = new Array(b.length + 1).fill(0);
  for (const item of a) {
    const next = [0];
    for (const [j, other] of b.entries()) next.push(item === other ? row[j] + 1 : Math.max(row[j + 1], next[j]));
    row = next;
  }
  return row.at(-1);
}

function sound(a, b) {
  const alignment = align(a, b);
  const wrong = alignment.matches.filter(
    ([i, j], n, all) => a[i] !== b[j] || (n > 0 && (i <= all[n - 1][0] || j <= all[n - 1][1])),
  );
  expect(wrong).toEqual([]);
  return alignment;
}

test('short sequences get a longest common subsequence', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const [a, b] = [sequence(seed % 37, 5, seed), sequence(seed % 23, 7, seed * 31)];
    const { matches, coarse } = sound(a, b);
    expect([matches.length, coarse]).toEqual([longestCommon(a, b), false]);
  }
});

test('100,000 items with one block inserted align exactly', () => {
  const a = sequence(100_000, 9, 1);
  const { matches, coarse } = sound(a, a.toSpliced(50_000, 0, ...sequence(5000, 9, 2)));
  expect([matches.length, coarse]).toEqual([100_000, false]);
});

test('100,000 items with scattered edits stay in step, and are called coarse', () => {
  const a = sequence(100_000, 9, 1);
  const b = a.filter((_, n) => n % 1000 >= 20);
  const { matches, coarse } = sound(a, b);
  expect([matches.length, coarse]).toEqual([b.length, true]);
});

test('wholly unlike sequences end soundly', () => {
  expect(sound(sequence(100_000, 50, 1), sequence(100_000, 50, 2)).coarse).toBe(true);
  expect(sound(sequence(100_000, 3, 1), new Array(100_000).fill('other'))).toEqual({ matches: [], coarse: false });
});
