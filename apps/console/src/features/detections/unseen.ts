import { isCustomCode, isOneOf, TRIAGE_FIELDS } from '@acs/model';

/** Why a term of a search cannot stand in a rule, or `null` if it can. */
export function whyUnseen(field: string, value = ''): string | null {
  if (isOneOf(TRIAGE_FIELDS, field)) return 'A rule sees the evidence, and not its triage.';
  if (field === 'mute' || field === 'unchecked' || (field === 'finding' && isCustomCode(`${value}.`)))
    return 'A rule sees the built-in findings, but no other rule and no mute.';
  if (field === 'key') return 'A rule names a session by its id, with session:.';
  return field === 'is' && value === 'analysis_failed' ? 'Such a session has no steps to check.' : null;
}
