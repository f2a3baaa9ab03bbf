import { type Filter, isCustomCode, isOneOf, type StepFilter, TRIAGE_FIELDS } from '@acs/model';
import { type ParsedQuery, parseQuery, parseStepQuery } from './parse.ts';
import { tokenize } from './tokens.ts';

const OF_ONE_STORE =
  'A digest means nothing in another tenant, in a pack or to analyze. A rule finds an address by its text, with arguments or result.';

/**
 * Why a term of a search cannot stand in a rule or a mute, or `null` if it can. They must give the same result from the
 * same evidence, in whatever order they are applied.
 */
export function whyUnseen(field: string | null, value = ''): string | null {
  if (isOneOf(TRIAGE_FIELDS, field)) return 'Rules and mutes see the evidence, and not its triage.';
  if (field === 'mute' || field === 'unchecked' || (field === 'finding' && isCustomCode(`${value}.`)))
    return 'Rules and mutes see the built-in findings, but not each other.';
  if (field === 'value') return OF_ONE_STORE;
  if (field === 'key') return 'Name a session by its id, with session:.';
  return field === 'is' && value === 'analysis_failed'
    ? 'A session whose analysis failed has no steps to check.'
    : null;
}

function seen<Some>(query: string, parsed: ParsedQuery<Some>): ParsedQuery<Some> {
  for (const token of tokenize(query)) {
    if (token.type !== 'term' || (parsed.problem && token.field !== 'value')) continue;
    for (const { pattern } of token.values) {
      const message = whyUnseen(token.field, pattern[0]);
      if (message !== null) return { problem: { message, start: token.start, end: token.end } };
    }
  }
  return parsed;
}

/** Reads the step terms of a rule or a mute. */
export const parseStepTerms = (query: string): ParsedQuery<StepFilter> => seen(query, parseStepQuery(query));

export const parseSessionTerms = (query: string): ParsedQuery<Filter> => seen(query, parseQuery(query));
