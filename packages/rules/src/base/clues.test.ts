import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, it } from 'vitest';
import { runs } from '../../../model/src/testing/fuzz.ts';
import { quickSearch } from './clues.ts';

it.each([
  [String.raw`(?i)\b(?:ignore|forget)\s+(?:all\s+)*it`, 'ignore|forget'],
  [String.raw`curls?\.sh|(?P<n>wget)`, 'curl|wget'],
  [String.raw`[abc|]def\.`, String.raw`def\.`],
  ['abcd|e', undefined],
  [String.raw`\x61bcd`, undefined],
])('looks for the words of %s', (source, words) => {
  expect(quickSearch(source)?.source).toBe(words);
});

it('rules out no text that the pattern finds', () => {
  const pieces = String.raw`abk abk ab k K ( ) (?: (?i) (?i: | ? * + {0} {0,1} {2} { } [ ] [ab] [^a] [[:alpha:]] [: \. \\ \] \b \w . ^ $ - \Q`;
  const source = fc.string({ unit: fc.constantFrom(...pieces.split(' ')), minLength: 1, maxLength: 7 });
  const text = fc.string({
    unit: fc.constantFrom('abk', 'ab', 'AB', 'a', 'k', '\u212a', '.', '\\', ']', '-', '{', '}'),
    maxLength: 4,
  });
  let filtered = 0;
  const property = fc.property(source, fc.array(text, { minLength: 20, maxLength: 20 }), (pattern, texts) => {
    let compiled = null;
    try {
      compiled = RE2JS.compile(pattern);
    } catch {
      return;
    }
    const quick = quickSearch(pattern);
    if (quick) filtered++;
    expect(texts.filter((each) => quick && compiled.test(each) && !quick.test(each))).toEqual([]);
  });
  fc.assert(property, runs(3000));
  expect(filtered).toBeGreaterThan(20);
});
