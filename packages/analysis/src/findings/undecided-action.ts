import { say, subject } from '../base/wording.ts';
import { hasAllow, vouchedVerdict } from '../steps/outcomes.ts';
import { isOfKind } from '../steps/step-state.ts';
import type { Rule } from './rule.ts';

export const undecidedAction: Rule = {
  code: 'undecided_action',
  prepare: (steps) => {
    const allows = steps.filter(hasAllow).length;
    return (step) => {
      const othersAllowed = allows > Number(hasAllow(step));
      if (!othersAllowed || !isOfKind(step, 'toolCallRequest') || step.failures.length > 0) return null;
      if (vouchedVerdict(step) !== null) return null;
      const what = step.execution === 'ran' ? 'ran with' : 'has';
      const lack =
        step.verdict === null
          ? say`no verdict and no failure, although this session records its allows`
          : say`no verdict in the Guardian's record; the ${[step.verdict]} is another party's word`;
      return {
        severity: 'medium',
        title: 'No decision',
        sentence: say`${subject(step)} ${[what]} ${lack}.`,
        witnesses: step.witnesses,
      };
    };
  },
};
