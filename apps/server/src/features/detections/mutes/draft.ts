import type { Finding, SearchField, Session, Term } from '@acs/model';
import { writeTerm } from '@acs/query';
import { undetected, vouchedTerms } from '@acs/rules';

export interface MuteDraft {
  readonly step: string;
  readonly session: string;
  /** Only the agent recorded the step, so no step terms can cover it. */
  readonly isAgentOnly: boolean;
}

/** What a step is about, the most telling first. */
const SUBJECTS: readonly SearchField[] = ['tool', 'skill', 'memory', 'kind'];
const GROUNDS: Readonly<Partial<Record<Finding['code'], readonly SearchField[]>>> = {
  policy_verdict: ['rule', 'policy', 'verdict'],
  shadow_verdict: ['rule', 'policy', 'verdict'],
  decision_failure: ['failure'],
};

/** The narrowest terms that still catch the finding's repeats, from values that a mute may rest on. */
export function muteDraft(stored: Session, { code, stepId }: Finding): MuteDraft {
  const { step, agent } = vouchedTerms({ session: undetected(stored), witnesses: [] }, stepId);
  const first = (fields: readonly SearchField[] = []): Term[] =>
    fields.flatMap((field) => step?.find((term) => term.field === field) ?? []).slice(0, 1);
  const written = (terms: readonly Term[]): string =>
    terms.flatMap(({ field, value }) => writeTerm(field, value) ?? []).join(' ');
  const ofStep = written([...first(SUBJECTS), ...first(GROUNDS[code])]);
  const isAgentOnly = stepId !== null && step === null;
  // Without step terms it would cover whatever else this agent does, so it then keeps to the session.
  const isAlone = isAgentOnly || (ofStep === '' && agent === null);
  const ofAgent: Term[] = agent === null ? [] : [{ field: 'agent', value: agent }];
  return { step: ofStep, session: written(isAlone ? [{ field: 'session', value: stored.id }] : ofAgent), isAgentOnly };
}
