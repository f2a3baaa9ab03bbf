import type { Combined, Filter, StepFilter } from '@acs/model';
import { formatCount } from '@acs/text';
import { QUERY_LIMITS } from './limits.ts';
import { NO_SEQUENCE, slipIn } from './slips.ts';
import { termFilter, weightOf } from './terms.ts';
import { type TermToken, type Token, tokenize } from './tokens.ts';
import type { QueryProblem, Span } from './values.ts';

/** An empty query has neither: it selects every session. */
export type ParsedQuery<Selection = Filter> =
  | { readonly filter?: Selection; readonly problem?: undefined }
  | { readonly filter?: undefined; readonly problem: QueryProblem };

class Refusal extends Error {
  readonly problem: QueryProblem;

  constructor(message: string, { start, end }: Span) {
    super(message);
    this.problem = { message, start, end };
  }
}

const isProblem = (read: object): read is QueryProblem => 'message' in read;

const UNOPENED = 'This bracket closes nothing.';

/** What a term selects, or why it is none. It may add a kind of leaf to the language. */
type ReadTerm<Leaf> = (token: TermToken, inStep: boolean) => Filter | Leaf | QueryProblem;

/** Recursive descent, which the limit on depth keeps shallow. NOT binds tightest, then AND, then OR. */
function parseTokens<Leaf extends object>(
  tokens: readonly Token[],
  ofStep: boolean,
  readTerm: ReadTerm<Leaf>,
): Combined<Filter | Leaf> {
  type Tree = Combined<Filter | Leaf>;
  const group = (op: 'and' | 'or', of: readonly Tree[]): Tree => (of.length === 1 && of[0]) || { op, of };
  let inStep = ofStep;
  let next = 0;
  let terms = 0;
  const take = (type: Token['type']): boolean => tokens[next]?.type === type && ++next > 0;

  function operand(depth: number): Tree {
    const before = tokens[next - 1];
    const token = tokens[next++];
    if (token === undefined || token.type === ')' || token.type === 'and' || token.type === 'or') {
      if (before) throw new Refusal('A term must follow this.', before);
      throw new Refusal(token?.type === ')' ? UNOPENED : 'A term must come before this.', token as Token);
    }
    if (token.type === 'then') throw new Refusal(NO_SEQUENCE, token);
    if (token.type === 'term') {
      const slip = slipIn(token, tokens.slice(next, next + 2));
      if (slip) throw new Refusal(slip.message, slip);
      terms += weightOf(token);
      if (terms > QUERY_LIMITS.terms) throw new Refusal(`A query may hold ${QUERY_LIMITS.terms} terms.`, token);
      const filter = readTerm(token, inStep);
      if (isProblem(filter)) throw new Refusal(filter.message, filter);
      return filter;
    }
    if (depth >= QUERY_LIMITS.depth) throw new Refusal(`Brackets and NOT may nest ${QUERY_LIMITS.depth} deep.`, token);
    if (token.type === 'not') return { op: 'not', of: operand(depth + 1) };
    if (token.type !== 'step') return bracketed(token, depth);
    if (inStep) throw new Refusal('This is already about one step, so it cannot hold step:( … ).', token);
    inStep = true;
    // Within a step, `termFilter` refuses whatever a step cannot meet.
    const where = bracketed(token, depth) as StepFilter;
    inStep = false;
    return { op: 'step', where };
  }

  function bracketed(opening: Token, depth: number): Tree {
    const inner = anyOf(depth + 1);
    if (!take(')')) throw new Refusal('This bracket is never closed.', opening);
    return inner;
  }

  function allOf(depth: number): Tree {
    const of = [operand(depth)];
    while (take('and') || !['or', ')'].includes(tokens[next]?.type ?? ')')) of.push(operand(depth));
    return group('and', of);
  }

  function anyOf(depth: number): Tree {
    const of = [allOf(depth)];
    while (take('or')) of.push(allOf(depth));
    return group('or', of);
  }

  const filter = anyOf(0);
  const extra = tokens[next];
  if (extra) throw new Refusal(UNOPENED, extra);
  return filter;
}

export function parseWith<Leaf extends object = never>(
  query: string,
  ofStep: boolean,
  readTerm: ReadTerm<Leaf>,
): ParsedQuery<Combined<Filter | Leaf>> {
  if (query.length > QUERY_LIMITS.length) {
    const message = `A query may be ${formatCount(QUERY_LIMITS.length)} characters long.`;
    return { problem: { message, start: QUERY_LIMITS.length, end: query.length } };
  }
  const tokens = tokenize(query);
  try {
    return tokens.length === 0 ? {} : { filter: parseTokens(tokens, ofStep, readTerm) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

export const parseQuery = (query: string): ParsedQuery => parseWith<never>(query, false, termFilter);

/** Reads what may stand inside `step:( … )`, for `matchesStep`. */
export const parseStepQuery = (query: string): ParsedQuery<StepFilter> =>
  parseWith<never>(query, true, termFilter) as ParsedQuery<StepFilter>;

export const problemText = ({ message, start }: QueryProblem): string => `At character ${start + 1}: ${message}`;
