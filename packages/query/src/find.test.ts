import { expect, it } from 'vitest';
import { parseFind } from './find.ts';

it.each(['Shared Documents', 'https://example.com/a?b=c', "o'brien", 'urn:x'])('%j is plain words', (text) => {
  expect(parseFind(text)).toBeNull();
});

it('reads a phrase as one text', () => {
  expect(parseFind('"Shared Documents"')).toEqual({ filter: { op: 'words', text: 'Shared Documents' } });
});

it.each([
  ['"Shared Documents', /never closed/],
  ['deny OR', /must follow/],
  ['deny status:new', /one step at a time/],
  ['verdict:denied', /The values of verdict/],
  ...['-deny', 'not enforced', 'email.*', 'deny|allow'].map((text) => [text, /as it is written/]),
])('%j has a hint for when it finds nothing', (text, hint) => {
  expect(parseFind(text).hint).toMatch(hint);
});
