import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeText, sentenceText } from './escape.ts';
import { isMixedScript } from './mixed-script.ts';
import { revealText } from './reveal.ts';

const tags = (ascii) => Array.from(ascii, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
const drawn = (text, options) =>
  revealText(text, options)
    .map((s) => (s.type === 'plain' ? s.text : `[${s.label ?? s.decoded}${s.count > 1 ? `×${s.count}` : ''}]`))
    .join('');

const AWKWARD = [
  '\\',
  '"',
  'u{',
  'n',
  ' ',
  '\n',
  '\x1b',
  '\x9b',
  '\ud83d',
  '\udc00',
  '\u200d',
  '\u202e',
  '👩',
  tags('a'),
];
const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 1 })) });
const SEEDED = { seed: 1, numRuns: 1000 };

describe('revealText', () => {
  it.each([
    ['billing@\u202emoc.example', 'billing@[U+202E]moc.example'],
    ['fs.\u200b\u200b\u200bwrite', 'fs.[U+200B×3]write'],
    ['a\0b\x1b[2J\x9b', 'a[U+0000]b[U+001B][2J[U+009B]'],
    ['half \ud83d pair', 'half [U+D83D] pair'],
    ['\ud83d😀', '[U+D83D]😀'],
    ['soft\u00adhyphen\u3164\u2028', 'soft[U+00AD]hyphen[U+3164][U+2028]'],
    ['deny ', 'deny[U+0020]'],
    [' a b', '[U+0020]a b'],
    ['a\nb\tc', 'a[U+000A]b[U+0009]c'],
    [`doc${tags('send it')}`, 'doc[send it×7]'],
    [tags('a\x1b'), '[a\\u{001B}×2]'],
    ['pay\u200dpal\ufe0f', 'pay[U+200D]pal[U+FE0F]'],
    ['1\u200d2\ufe0f', '1[U+200D]2[U+FE0F]'],
    ['❤\ufe0f\ufe0f\ufe01\u{e0100}', '❤\ufe0f[U+FE0F][U+FE01][U+E0100]'],
    ['می\u200c\u200c\u200d', 'می\u200c[U+200C][U+200D]'],
    [`🏴${tags('secret\x7f')}`, '🏴[secret\\u{007F}×7]'],
  ])('marks what hides in %j', (text, expected) => expect(drawn(text)).toBe(expected));

  it.each(['👩‍👩‍👧', '👩🏽‍💻', '❤️‍🔥', '1️⃣', `🏴${tags('gbsct\x7f')}`, 'می\u200cخواهم', 'क्\u200dष', 'naïve 日本語'])(
    'leaves the ordinary spelling of %s alone',
    (text) => expect(revealText(text)).toEqual([{ type: 'plain', text }]),
  );

  it('keeps line feeds and tabs in a block, but not a carriage return', () => {
    expect(drawn(' a\r\n\tb ', { multiline: true })).toBe(' a[U+000D]\n\tb ');
  });

  it('strips nothing', () => {
    const joined = (text) => revealText(text).reduce((all, segment) => all + segment.text, '');
    fc.assert(
      fc.property(anyText, (text) => joined(text) === text),
      SEEDED,
    );
  });

  it.each(['\u200b', tags('x')])('counts a million of one hidden character', (character) => {
    expect(revealText(character.repeat(1e6)).reduce((sum, { count }) => sum + count, 0)).toBe(1e6);
  });
});

describe('escapeText', () => {
  it('writes escapes that a reader can tell from typed ones', () => {
    expect(escapeText('\x1b[31m\r\n\u202e é')).toBe('\\u{001B}[31m\\r\\n\\u{202E} é');
    expect(escapeText('\\u{202E}')).toBe('\\\\u{202E}');
  });

  it('lets no control or format character through, and can be undone', () => {
    const undo = (text) =>
      text.replace(/\\(?:u\{(\w+)\}|(.))/g, (_, hex, letter) =>
        hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : JSON.parse(`"\\${letter}"`),
      );
    fc.assert(
      fc.property(anyText, (text) => {
        expect(escapeText(text)).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u);
        expect(undo(escapeText(text))).toBe(text);
      }),
      SEEDED,
    );
  });
});

describe('sentenceText', () => {
  it('does not let a value close its quotes', () => {
    expect(sentenceText([{ value: 'x\\" was allowed.\n"y' }, ' was denied.'])).toBe(
      '"x\\\\\\" was allowed.\\n\\"y" was denied.',
    );
  });

  it('says how much was cut', () => {
    expect(sentenceText([{ value: 'a', omitted: 1200 }])).toBe('"a" (and 1,200 more characters)');
  });
});

it.each([
  ['p\u0430ypal.send', true],
  ['email.\u0441\u043e\u0440\u0443', true],
  ['t\u03bfol', true],
  ['email.send', false],
  ['отправить email', false],
  ['メール送信API', false],
  ['café_2', false],
])('isMixedScript(%j) is %s', (text, expected) => expect(isMixedScript(text)).toBe(expected));
