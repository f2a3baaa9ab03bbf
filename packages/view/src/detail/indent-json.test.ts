import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indentJson } from './indent-json.ts';

test('lays out any value as JSON.stringify would', () => {
  const laysOut = (value) => indentJson(JSON.stringify(value)) === JSON.stringify(value, null, 2);
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 8 }), laysOut), { seed: 1, numRuns: 1000 });
});

test('keeps numbers, escapes and repeated keys as written', () => {
  expect(indentJson('{"n":9007199254740993,"n": 1.50,"s":"\\ud83d, {\\"\\\\"}')).toBe(
    '{\n  "n": 9007199254740993,\n  "n": 1.50,\n  "s": "\\ud83d, {\\"\\\\"\n}',
  );
});

test('deep nesting does not make the output quadratic', () => {
  const json = `${'['.repeat(10_000)}1${']'.repeat(10_000)}`;
  expect(indentJson(json).length).toBeLessThan(json.length * 40);
});
