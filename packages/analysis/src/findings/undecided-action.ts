import { say, subject } from '../base/wording.ts';
import { hasAllow } from '../steps/outcomes.ts';
import type { Rule } from './rule.ts';

export const undecidedAction: Rule = {
  code: 'undecided_action',
  prepare: (steps) => {
    const allowsRecorded = steps.some(hasAllow);
    return (step) => {
      if (!allowsRecorded || step.kind !== 'toolCallRequest' || step.verdict !== null || step.failures.length > 0)
        return null;
      const what = step.execution === 'ran' ? 'ran with' : 'has';
      return {
        severity: 'medium',
        title: 'No decision',
        sentence: say`${subject(step)} ${[what]} no verdict and no failure, although this session records its allows.`,
        witnesses: step.witnesses,
      };
    };
  },
};
