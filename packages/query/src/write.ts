import { isListedField, type Quoted, quote } from '@acs/model';
import { escapeText, HIDDEN, quotedText } from '@acs/text';
import type { QueryField } from './fields.ts';
import { QUERY_LIMITS } from './parse.ts';
import { isOperator, QUOTED, type Span, tokenize } from './tokens.ts';

/** Reads back as exactly this value, with or without a field before it, and shows every character. */
export const writeValue = (value: string): string =>
  /^[\w./@][\w./@+-]*$/.test(value) && !isOperator(value) ? value : quotedText({ value });

/**
 * The term that finds a value. One that was cut, or that would fill the query, is found by its beginning; the
 * result is `null` where the field has no wildcards.
 */
export function writeTerm(field: QueryField, given: string | Quoted): string | null {
  const { value, omitted } = typeof given === 'string' ? { value: given, omitted: 0 } : given;
  if (!omitted && value.length <= QUERY_LIMITS.length) {
    const whole = writeValue(value);
    if (whole.length <= QUERY_LIMITS.length / 2) return `${field}:${whole}`;
  }
  return isListedField(field) ? `${field}:${writeValue(quote(value).value)}*` : null;
}

/** The operands that the whole query requires, each with its NOT. `null` if the query is an OR. */
function clausesOf(query: string): Span[] | null {
  const clauses: Span[] = [];
  let depth = 0;
  let start: number | null = null;
  for (const token of tokenize(query)) {
    if (depth === 0 && token.type === 'or') return null;
    if (depth === 0 && token.type === 'and') continue;
    start ??= token.start;
    if (token.type === '(') depth++;
    if (token.type === ')') depth--;
    if (depth > 0 || token.type === 'not') continue;
    clauses.push({ start, end: token.end });
    start = null;
  }
  return clauses;
}

/** A query as texts that mean the same when joined by spaces. */
export const splitClauses = (query: string): string[] =>
  clausesOf(query)?.map(({ start, end }) => query.slice(start, end)) ?? [`(${query.trim()})`];

/** Narrows a query by a term or by `-term`, which replaces its opposite. */
export function withClause(query: string, clause: string): string {
  const opposite = clause.startsWith('-') ? clause.slice(1) : `-${clause}`;
  return [...splitClauses(query).filter((each) => each !== clause && each !== opposite), clause].join(' ');
}

export const withoutClause = (query: string, clause: string): string =>
  splitClauses(query)
    .filter((each) => each !== clause)
    .join(' ');

const UNSEEN = new RegExp(`[${HIDDEN}]+`, 'gu');
const QUOTED_OR_UNSEEN = new RegExp(String.raw`${QUOTED}|[\t\r\n]|[${HIDDEN}]`, 'gu');

/** The same query with its hidden characters spelled out, since a text box cannot mark them. */
export const revealQuery = (query: string): string =>
  query.replace(QUOTED_OR_UNSEEN, (piece) => {
    if (piece.startsWith('"')) return piece.replace(UNSEEN, escapeText);
    return '\t\r\n'.includes(piece) ? ' ' : quotedText({ value: piece });
  });
