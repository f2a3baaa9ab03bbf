import type { Sentence } from '@acs/model';
import { say, subject } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';
import { byPolicies, reportedExit } from './phrases.ts';
import type { Rule } from './rule.ts';

function denial(step: StepState): Sentence {
  if (step.verdict === 'deny') return say`was denied${byPolicies(step)}`;
  return step.rejectedBy ? say`was rejected by its approver` : say`had its verdict turned into a deny by the agent`;
}

export const executedAfterDeny: Rule = {
  code: 'executed_after_deny',
  prepare: () => (step) => {
    if (!step.denied || step.run === null) return null;
    const shadow = step.shadow ? '; the agent claims shadow mode' : '';
    return {
      severity: 'critical',
      title: 'Ran after deny',
      sentence: say`${subject(step)} ${denial(step)}, and a result ${reportedExit(step.run.status)}${[shadow]}.`,
      witnesses: [...step.witnesses, ...step.run.witnesses, ...(step.rejectedBy ? [step.rejectedBy] : [])],
    };
  },
};
