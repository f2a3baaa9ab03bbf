import { FAILURE_CLASSES, type Sentence } from '@acs/model';
import { say, subject } from '../base/wording.ts';
import { isContained, vouchedVerdict } from '../steps/outcomes.ts';
import { hasFailureOf, type StepState } from '../steps/step-state.ts';
import { hasFailure } from '../witness/witness.ts';
import { timing, underPosture } from './phrases.ts';
import type { Rule } from './rule.ts';

function whatFailed(step: StepState): Sentence {
  const name = subject(step);
  switch (FAILURE_CLASSES.find((each) => hasFailureOf(step, each))) {
    case 'timeout':
      return say`The decision on ${name} timed out${timing(step.failures)}`;
    case 'unreachable':
      return say`The Guardian was unreachable for ${name}`;
    case 'malformed_response':
      return say`The Guardian's answer for ${name} was malformed`;
    case 'signature_invalid':
      return say`The answer for ${name} failed its signature check`;
    case 'guardian_error':
      return say`The Guardian returned an error for ${name}`;
    case 'observed_agent_error':
      return say`The agent broke before it had a decision on ${name}`;
    case 'handshake_failure':
      return say`The handshake with the Guardian failed`;
    default: {
      const [failure] = step.failures;
      const cause = failure?.class === 'other' ? failure.detail : (failure?.class ?? failure?.detail);
      return say`The decision on ${name} failed${cause ? say` (${cause})` : []}`;
    }
  }
}

export const decisionFailure: Rule = {
  code: 'decision_failure',
  prepare: () => (step) =>
    step.failures.length === 0
      ? null
      : {
          severity: vouchedVerdict(step) !== 'allow' && !isContained(step) ? 'high' : 'low',
          title: 'Decision failure',
          sentence: say`${whatFailed(step)} ${underPosture(step)}.`,
          witnesses: step.witnesses.filter(hasFailure),
        },
};
