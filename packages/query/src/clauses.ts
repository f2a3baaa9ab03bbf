import type { Filter } from '@acs/model';
import { isQueryField, variesByStep } from './fields.ts';
import { parseStepQuery } from './parse.ts';
import { tokenize } from './tokens.ts';
import type { Span } from './values.ts';

/** Where a term must hold: anywhere in the session, or in the same step as the query's first `step:( … )`. */
export const SCOPES = ['session', 'step'] as const;
export type Scope = (typeof SCOPES)[number];

/** The operands that the whole query requires, each with its NOT. `null` if the query is an OR. */
function clausesOf(query: string): Span[] | null {
  const clauses: Span[] = [];
  let depth = 0;
  let start: number | null = null;
  for (const token of tokenize(query)) {
    if (depth === 0 && token.type === 'or') return null;
    if (depth === 0 && token.type === 'and') continue;
    start ??= token.start;
    if (token.type === '(' || token.type === 'step') depth++;
    if (token.type === ')') depth--;
    if (depth > 0 || token.type === 'not') continue;
    clauses.push({ start, end: token.end });
    start = null;
  }
  return clauses;
}

/** A query as texts that mean the same when joined. */
const split = (query: string): string[] =>
  clausesOf(query)?.map(({ start, end }) => query.slice(start, end)) ?? [`(${query.trim()})`];

/** What stands inside a clause that is a `step:( … )`. */
function insideOf(clause: string): string | undefined {
  const [first] = tokenize(clause);
  return first?.type === 'step' ? clause.slice(first.end, -1) : undefined;
}

/** What the query asks of one step, if it requires a `step:( … )` outside all brackets. */
export const stepPartOf = (query: string): string | undefined => split(query).map(insideOf).find(Boolean);

export const splitClauses = (query: string, scope: Scope = 'session'): string[] =>
  split(scope === 'step' ? (stepPartOf(query) ?? '') : query);

/** Side by side, a value such as `memory` and the next would look like a field without its colon. */
const join = (clauses: readonly string[]): string =>
  clauses.join(
    clauses.some((clause) =>
      isQueryField(
        clause
          .toLowerCase()
          .split(/[\s!-]/)
          .at(-1) ?? '',
      ),
    )
      ? ' AND '
      : ' ',
  );

function withClauses(query: string, scope: Scope, clauses: readonly string[]): string {
  if (scope === 'session') return join(clauses);
  const outer = split(query);
  const at = outer.findIndex(insideOf);
  const group = clauses.length > 0 ? [`step:(${join(clauses)})`] : [];
  return join(outer.toSpliced(at < 0 ? outer.length : at, 1, ...group));
}

/** Narrows a query by a term or by `-term`, which replaces its opposite. */
export function withClause(query: string, clause: string, scope: Scope = 'session'): string {
  const opposite = clause.startsWith('-') ? clause.slice(1) : `-${clause}`;
  const others = splitClauses(query, scope).filter((each) => each !== clause && each !== opposite);
  return withClauses(query, scope, [...others, clause]);
}

export function withoutClause(query: string, clause: string, scope: Scope = 'session'): string {
  const others = splitClauses(query, scope).filter((each) => each !== clause);
  return withClauses(query, scope, others);
}

/** An exclusion stays with the session: "no step is denied" is not "one step is not denied". */
function asksOfStep(filter: Filter | undefined): boolean {
  if (filter === undefined || filter.op === 'not') return false;
  if ('of' in filter) return filter.of.every(asksOfStep);
  return 'field' in filter && variesByStep(filter.field) && !(filter.op === 'term' && filter.value === 'untimed_step');
}

/** A query without a `step:( … )` is given one, of the values that it asks of any step. */
export function inOneStep(query: string): string {
  if (stepPartOf(query) !== undefined) return query;
  const clauses = split(query);
  const gathered = clauses.filter((clause) => asksOfStep(parseStepQuery(clause).filter));
  if (gathered.length === 0) return query;
  return withClauses(join(clauses.filter((clause) => !gathered.includes(clause))), 'step', gathered);
}
