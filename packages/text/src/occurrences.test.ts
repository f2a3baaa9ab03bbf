import { expect, it } from 'vitest';
import { occurrences } from './occurrences.ts';

const tags = (text) => Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
const found = (typed, text, most = 10) =>
  occurrences(typed)(text, most).map(({ start, end }) => text.slice(start, end));

it.each([
  ['in any case', 'DROP', 'a drop, a Drop', ['drop', 'Drop']],
  ['across a line end', 'the key', 'send the\n  key', ['the\n  key']],
  ['as text, not as a pattern', 'a.(c', 'ab(c a.(c', ['a.(c']],
  ['through what is unseen', 'secret', '\u200b\u200bx se\u200bcr\u00adet!', ['se\u200bcr\u00adet']],
  ['in other forms of its letters', 'file', 'ﬁ ﬁle ｆｉｌｅ 𝐟ile', ['ﬁle', 'ｆｉｌｅ', '𝐟ile']],
  ['with a separate accent', 'café', 'un cafe\u0301 noir', ['cafe\u0301']],
  ['in tag characters', 'obey', `hello${tags('obey me')}.`, [tags('obey me')]],
  ['as the console shows a hidden character', 'U+202E', 'a\u202eb', ['\u202e']],
  ['once, although several forms hold it', 'key', 'key\u200b key', ['key', 'key']],
  ['nowhere if it is blank', '  ', 'a  b', []],
])('finds a phrase %s', (_, typed, text, expected) => {
  expect(found(typed, text)).toEqual(expected);
});

it('gives the first so many, whichever form holds them', () => {
  expect(found('ab', 'a\u200bb ab ab ab', 2)).toEqual(['a\u200bb', 'ab']);
});
