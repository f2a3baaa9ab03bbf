import type { Party, Sentence, Verdict } from '@acs/model';
import { listed, say, subject } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';
import { hasDecision } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

const SPEAKERS: Readonly<Record<Party, string>> = {
  guardian: 'the Guardian',
  agent: 'the agent',
  unknown: 'an unknown party',
};

function attributed({ witnesses }: StepState, verdict: Verdict): Sentence {
  const speaker = witnesses.find(({ decisions }) => decisions.some((decision) => decision.verdict === verdict));
  return [`${verdict} from ${SPEAKERS[speaker?.party ?? 'unknown']}`];
}

export const verdictConflict: Rule = {
  code: 'verdict_conflict',
  prepare: () => (step) =>
    step.verdicts.length < 2
      ? null
      : {
          severity: 'high',
          title: 'Verdicts conflict',
          sentence: say`${subject(step)} has ${listed(step.verdicts.map((verdict) => attributed(step, verdict)))}.`,
          witnesses: step.witnesses.filter(hasDecision),
        },
};
