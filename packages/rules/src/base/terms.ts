import { type Filter, isCustomCode, isOneOf, type RuleProblem, type StepFilter, TRIAGE_FIELDS } from '@acs/model';
import { parseQuery, parseStepQuery, tokenize } from '@acs/query';

type Parsed<Some> =
  { readonly filter: Some; readonly problem?: undefined } | { readonly problem: Omit<RuleProblem, 'key'> };

/** Rules and mutes must give the same result from the same evidence, in whatever order they are applied. */
function whyNot(field: string | null, value: string): string | null {
  if (isOneOf(TRIAGE_FIELDS, field)) return 'Rules and mutes do not see triage.';
  if (field === 'mute' || field === 'unchecked' || (field === 'finding' && (isCustomCode(value) || value === 'custom')))
    return 'Rules and mutes see the built-in findings, but not each other.';
  if (field === 'key') return 'Name a session by its id, with session:.';
  return field === 'is' && value === 'analysis_failed'
    ? 'A session whose analysis failed has no steps to check.'
    : null;
}

function checked<Some>(query: string, { filter, problem }: ReturnType<typeof parseQuery>): Parsed<Some> {
  if (problem) return { problem };
  if (filter === undefined) return { problem: { message: 'It is empty. Write search terms, such as tool:email.*' } };
  for (const token of tokenize(query)) {
    if (token.type !== 'term') continue;
    for (const { pattern } of token.values) {
      const message = whyNot(token.field, pattern[0] ?? '');
      if (message !== null) return { problem: { message, start: token.start, end: token.end } };
    }
  }
  return { filter: filter as Some };
}

export const stepTerms = (query: string): Parsed<StepFilter> => checked(query, parseStepQuery(query));
export const sessionTerms = (query: string): Parsed<Filter> => checked(query, parseQuery(query));

/** Of terms that have been checked. */
export function filterOf<Some>(parsed: Parsed<Some>): Some {
  if (parsed.problem) throw new RangeError(parsed.problem.message);
  return parsed.filter;
}
