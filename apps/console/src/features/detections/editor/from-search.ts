import type { Filter } from '@acs/model';
import {
  inOneStep,
  parseQuery,
  parseStepQuery,
  splitClauses,
  stepPartOf,
  tokenize,
  whyUnseen,
  withoutClause,
} from '@acs/query';

export interface Terms {
  readonly step: string;
  readonly session: string;
}

export interface FromSearch extends Terms {
  /** The one that the search names. */
  readonly tenant?: string;
  readonly leftOut: readonly { readonly text: string; readonly why: string }[];
  /** The search asks for no step, so each step of its sessions matches. */
  readonly isAnyStep: boolean;
  /** The narrower reading, if there is one: a single step meets what the search asks of any. */
  readonly together?: Terms;
}

const ANY_STEP = 'kind:*';

/** A session may have these while none of its steps does, or all of them do. */
const LOOSE = /^\(*(agent|severity|finding|session)\b/i;

const whyOf = (clause: string): string | undefined =>
  tokenize(clause)
    .flatMap((token) => (token.type === 'term' ? token.values.map(({ pattern }) => [token.field, pattern[0]]) : []))
    .map(([field, value]) => whyUnseen(field ?? '', value ?? ''))
    .find((why) => why !== null);

const filterOf = (clause: string): Filter | undefined => parseQuery(clause).filter;

function alternativesOf(query: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { type, ...span } of tokenize(query)) {
    if (type === '(' || type === 'step') depth++;
    if (type === ')') depth--;
    if (type !== 'or' || depth > 0) continue;
    parts.push(query.slice(start, span.start));
    start = span.end;
  }
  return [...parts, query.slice(start)];
}

/** Step terms, one of which is met in every session that meets the clause. `null` if there are none. */
function wantedIn(clause: string): string[] | null {
  const [first] = tokenize(clause);
  if (first?.type === 'step') return [clause.slice(first.end, -1).trim()];
  if (first?.type === 'term') {
    const isOfStep = filterOf(clause)?.op !== 'not' && parseStepQuery(clause).filter !== undefined;
    return isOfStep ? [clause] : null;
  }
  if (first?.type !== '(') return null;
  const chosen = alternativesOf(clause.slice(1, -1)).map((each) => splitClauses(each).map(wantedIn).find(Boolean));
  return chosen.every(Boolean) ? chosen.flatMap((each) => each ?? []) : null;
}

/** Whether one step that meets its `wantedIn` is all that a clause asks for. */
const isOneStep = (clause: string): boolean =>
  !clause.startsWith('(') ||
  alternativesOf(clause.slice(1, -1)).every((each) => {
    const parts = splitClauses(each);
    return parts.length === 1 && parts.every(isOneStep);
  });

function termsOf(query: string): Terms {
  const clauses = splitClauses(query).filter(wantedIn);
  const chosen = clauses.find(stepPartOf) ?? clauses.find((clause) => !LOOSE.test(clause)) ?? clauses[0];
  if (chosen === undefined) return { step: ANY_STEP, session: query };
  return {
    step: wantedIn(chosen)?.join(' OR ') ?? ANY_STEP,
    session: isOneStep(chosen) ? withoutClause(query, chosen) : query,
  };
}

/** The rule that finds the sessions that a valid search finds, as far as a rule can. */
export function fromSearch(search: string): FromSearch {
  const leftOut: FromSearch['leftOut'][number][] = [];
  let query = search.trim();
  let tenant: string | undefined;
  for (const scope of ['step', 'session'] as const)
    for (const text of splitClauses(query, scope)) {
      const [why, filter] = [whyOf(text), filterOf(text)];
      if (why) leftOut.push({ text, why });
      else if (filter?.op === 'term' && filter.field === 'tenant' && tenant === undefined) tenant = filter.value;
      else continue;
      query = withoutClause(query, text, scope);
    }
  const [terms, together] = [termsOf(query), termsOf(inOneStep(query))];
  return {
    ...terms,
    ...{ tenant, leftOut, isAnyStep: !splitClauses(query).some(wantedIn) },
    together: together.session !== terms.session && together.step !== ANY_STEP ? together : undefined,
  };
}
