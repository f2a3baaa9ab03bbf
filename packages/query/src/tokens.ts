import { isOperator, type OPERATOR_WORDS } from './operators.ts';
import { matchAt, readValues, SPACE, type Span, type Values } from './values.ts';

export type Comparison = '=' | '!=' | '>' | '>=' | '<' | '<=' | '~';

export interface TermToken extends Span, Values {
  readonly type: 'term';
  /** Lower case, and not yet known to be a field. `null` for a bare value. */
  readonly field: string | null;
  /** A colon is `=`. */
  readonly comparison: Comparison;
  readonly valueStart: number;
}

/** `step` is all of `step:(`, and `then` any way of writing that one thing follows another. */
type Operator = '(' | ')' | 'step' | (typeof OPERATOR_WORDS)[number];

export type Token = TermToken | (Span & { readonly type: Operator });

const sticky = (source: string): RegExp => new RegExp(source, 'uy');
const GAP = `[${SPACE}]*`;
const ENDS = `(?![^${SPACE}()])`;

const BLANK = sticky(GAP);
const SIGNS: readonly (readonly [RegExp, Operator])[] = [
  [sticky(String.raw`[sS][tT][eE][pP]${GAP}(?:[:=]${GAP})?\(`), 'step'],
  [sticky(String.raw`\(`), '('],
  [sticky(String.raw`\)`), ')'],
  [sticky('[-–—=~]+>+|[→⇒⟶➔➜]'), 'then'],
  [sticky(`&&|&${ENDS}`), 'and'],
  [sticky(String.raw`\|\|`), 'or'],
  [sticky('[-‐‑–—−]|!(?![=~])'), 'not'],
];

const SPELLINGS: ReadonlyMap<string, Comparison> = new Map<string, Comparison>([
  ['===', '='],
  ['==', '='],
  ['!==', '!='],
  ['!=', '!='],
  ['<>', '!='],
  ['≠', '!='],
  ['>=', '>='],
  ['=>', '>='],
  ['≥', '>='],
  ['<=', '<='],
  ['=<', '<='],
  ['≤', '<='],
  ['=~', '~'],
  ['!~', '~'],
  ['~', '~'],
  ['=', '='],
  ['>', '>'],
  ['<', '<'],
]);
const SIGN = [...SPELLINGS.keys()].join('|');
// Only words name a field, so the colon in a correlation uid such as `3f2a-…:r1` needs no quotes.
const NAME = String.raw`[@$.]?[a-zA-Z_]\w*(?:\.[a-zA-Z_]\w*)+|[@$.]?[a-zA-Z_]+(?:-(?:name|id|code|type))?`;
const FIELD = sticky(`(${NAME})(?:${GAP}[:：](?:(!=|==?(?![<>~]))${GAP})?|[${SPACE}]+(${SIGN})${GAP}|(${SIGN}))`);
/** After a colon these are text, as in `source:<id@host>`, except where there is an order. */
const ORDER = sticky(`${GAP}(${SIGN})${GAP}`);
const PADDED = sticky(`[a-zA-Z_]{15,}==?${ENDS}`);

function readTerm(query: string, start: number): TermToken {
  // An id in base64 may end in `=`.
  const head = matchAt(PADDED, query, start) ? null : matchAt(FIELD, query, start);
  const field = head?.[1]?.toLowerCase() ?? null;
  const afterHead = start + (head?.[0].length ?? 0);
  const written = head?.[2] ?? head?.[3] ?? head?.[4];
  const order = field === 'severity' && written === undefined ? matchAt(ORDER, query, afterHead) : null;
  const valueStart = afterHead + (order?.[0].length ?? 0);
  const comparison = SPELLINGS.get(written ?? order?.[1] ?? '=') ?? '=';
  return { type: 'term', field, comparison, start, valueStart, ...readValues(query, valueStart) };
}

function readToken(query: string, start: number): Token {
  for (const [sign, type] of SIGNS) {
    const found = matchAt(sign, query, start);
    if (found) return { type, start, end: start + found[0].length };
  }
  const term = readTerm(query, start);
  const word = query.slice(start, term.end).toLowerCase();
  return isOperator(word) ? { type: word as Operator, start, end: term.end } : term;
}

/** Takes any text, so that a query can be highlighted and completed while it is still wrong. */
export function tokenize(query: string): Token[] {
  const tokens: Token[] = [];
  const skip = (at: number): number => at + (matchAt(BLANK, query, at)?.[0].length ?? 0);
  for (let at = skip(0); at < query.length; ) {
    const token = readToken(query, at);
    tokens.push(token);
    at = skip(token.end);
  }
  return tokens;
}
