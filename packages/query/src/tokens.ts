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

export interface TermToken extends Span {
  readonly type: 'term';
  /** Lower case, and not yet known to be a field. `null` for a bare value. */
  readonly field: string | null;
  readonly valueStart: number;
  readonly pattern: Pattern;
  readonly problem?: QueryProblem;
}

export type Token = TermToken | (Span & { readonly type: '(' | ')' | 'and' | 'or' | 'not' });

/** A quoted piece, perhaps unclosed. */
export const QUOTED = String.raw`"(?:[^"\\]|\\[^]?)*"?`;
const TOKEN = new RegExp(String.raw`[()-]|(?:${QUOTED}|[^ \t\r\n()"]+)+`, 'g');
const PIECE = /"((?:[^"\\]|\\[\s\S]?)*)("?)|\*+|[^"*]+/g;
const ESCAPE = /\\(?:u\{((?:10|[\da-fA-F])?[\da-fA-F]{1,4})\}|([\s\S]?))/g;
const ESCAPED: ReadonlyMap<string, string> = new Map(
  Object.entries({ '\\': '\\', '"': '"', n: '\n', r: '\r', t: '\t' }),
);
const OPERATORS: ReadonlyMap<string, Exclude<Token['type'], 'term'>> = new Map(
  Object.entries({ '(': '(', ')': ')', '-': 'not', not: 'not', and: 'and', or: 'or' } as const),
);

export const isOperator = (word: string): boolean => OPERATORS.has(word.toLowerCase());

function readTerm(word: string, start: number): TermToken {
  // Only letters name a field, so the colon in a correlation uid such as `3f2a-…:r1` needs no quotes.
  const field = /^[a-z_]+(?=:)/i.exec(word)?.[0].toLowerCase() ?? null;
  const valueStart = start + (field === null ? 0 : field.length + 1);
  const end = start + word.length;
  const pattern = [''];
  let problem: QueryProblem | undefined;
  for (const { 0: piece, 1: quoted, 2: closing, index } of word.slice(valueStart - start).matchAll(PIECE)) {
    const at = valueStart + index;
    if (closing === '') problem ??= { message: 'This quote is never closed.', start: at, end };
    const text = quoted?.replace(ESCAPE, (whole, hex: string | undefined, letter: string, offset: number) => {
      const character = hex === undefined ? ESCAPED.get(letter) : String.fromCodePoint(Number.parseInt(hex, 16));
      if (character !== undefined) return character;
      const message = String.raw`The escapes are \\, \", \n, \r, \t and \u{hex}.`;
      problem ??= { message, start: at + 1 + offset, end: at + 1 + offset + whole.length };
      return whole;
    });
    if (piece.startsWith('*')) pattern.push('');
    else pattern[pattern.length - 1] += text ?? piece;
  }
  return { type: 'term', field, start, valueStart, end, pattern, problem };
}

/** Takes any text, so that a query can be highlighted and completed while it is still wrong. */
export const tokenize = (query: string): Token[] =>
  [...query.matchAll(TOKEN)].map(({ 0: word, index: start }) => {
    const type = OPERATORS.get(word.toLowerCase());
    return type ? { type, start, end: start + word.length } : readTerm(word, start);
  });
