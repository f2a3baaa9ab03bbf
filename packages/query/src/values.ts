import type { Pattern } from '@acs/model';

/** Offsets into the query, in UTF-16 units; `end` is excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface QueryProblem extends Span {
  /** The console's own words: it never quotes the query. */
  readonly message: string;
}

interface Value extends Span {
  readonly pattern: Pattern;
}

/** What stands after a field's name, or alone: one value, or several with `,` or `|` between them. */
export interface Values {
  readonly end: number;
  readonly values: readonly Value[];
  /** All of it as one value, in which the separators are text. */
  readonly whole: Pattern;
  readonly quotes: readonly Span[];
  /** The text with `"` for each piece in plain double quotes and `'` for each in others: all that could have been meant as syntax. */
  readonly unquoted: string;
  readonly problem?: QueryProblem;
}

/** What a document or a chat program may have made of a space counts as one. */
export const SPACE = String.raw`\t\r\n\p{Zs}`;
export const QUOTED = /"((?:[^"\\]|\\[\s\S]?)*)("?)/uy;

/** These open only where a value begins and close only where it ends, so an apostrophe inside one is text. */
const otherQuote = (opening: string, closing: string): RegExp => {
  const ending = `[${closing}](?![^${SPACE}()*,|&])`;
  return new RegExp(String.raw`[${opening}]((?:(?!${ending})[^\\]|\\[^]?)*)(${ending}|)`, 'uy');
};
const AT_A_START: readonly RegExp[] = [
  QUOTED,
  otherQuote("'‘’‚", "'‘’"),
  otherQuote('“”„', '“”"'),
  otherQuote('«»', '«»'),
  otherQuote('`', '`'),
];
const PLAIN = new RegExp(String.raw`\*+|,|\|(?!\|)|(?:[^${SPACE}()"*,|&]|&(?!&))+`, 'uy');
const ESCAPE = /\\(?:u\{((?:10|[\da-fA-F])?[\da-fA-F]{1,4})\}|([\s\S]?))/g;
const ESCAPED: ReadonlyMap<string, string> = new Map(
  Object.entries({ '\\': '\\', '"': '"', "'": "'", n: '\n', r: '\r', t: '\t' }),
);

/** The match of a sticky expression at this place. */
export function matchAt(expression: RegExp, query: string, at: number): RegExpExecArray | null {
  expression.lastIndex = at;
  return expression.exec(query);
}

function readQuoted({ 0: piece, 1: body = '', 2: closing, index }: RegExpExecArray): [string, QueryProblem?] {
  let problem: QueryProblem | undefined;
  if (!closing) problem = { message: 'This quote is never closed.', start: index, end: index + piece.length };
  const text = body.replace(ESCAPE, (whole, hex: string | undefined, letter: string, offset: number) => {
    const character = hex === undefined ? ESCAPED.get(letter) : String.fromCodePoint(Number.parseInt(hex, 16));
    if (character !== undefined) return character;
    const message = String.raw`The escapes are \\, \", \n, \r, \t and \u{hex}.`;
    problem ??= { message, start: index + 1 + offset, end: index + 1 + offset + whole.length };
    return whole;
  });
  return [text, problem];
}

const markOf = (quoted: string): string => (quoted.startsWith('"') ? '"' : "'");

/** Reads up to a space, a bracket, `&&` or `||` outside quotes. */
export function readValues(query: string, start: number): Values {
  let value = { start, end: start, pattern: [''] };
  const [values, whole, quotes] = [[value], [''], [] as Span[]];
  let [at, unquoted] = [start, ''];
  let problem: QueryProblem | undefined;
  for (;;) {
    const isStart = /^\**$/.test(query.slice(value.start, at));
    const quoted = (isStart ? AT_A_START : [QUOTED]).map((each) => matchAt(each, query, at)).find(Boolean);
    const piece = (quoted ?? matchAt(PLAIN, query, at))?.[0];
    if (piece === undefined) return { end: at, values, whole, quotes, unquoted, problem };
    const [text, wrong] = quoted ? readQuoted(quoted) : [piece];
    problem ??= wrong;
    if (quoted) quotes.push({ start: at, end: at + piece.length });
    at += piece.length;
    unquoted += quoted ? markOf(piece) : piece;
    const isSeparator = piece === ',' || piece === '|';
    for (const pattern of isSeparator ? [whole] : [whole, value.pattern]) {
      if (piece.startsWith('*')) pattern.push('');
      else pattern[pattern.length - 1] += text;
    }
    if (isSeparator) {
      value = { start: at, end: at, pattern: [''] };
      values.push(value);
    } else value.end = at;
  }
}
