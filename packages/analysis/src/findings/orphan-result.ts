import { listed, say, subject } from '../base/wording.ts';
import type { Rule } from './rule.ts';

export const orphanResult: Rule = {
  code: 'orphan_result',
  prepare: () => (step) => {
    if (step.kind !== 'toolCallResult' || step.causes.some(({ role }) => role === 'result')) return null;
    const { refs } = step;
    if (refs.length === 0 && step.failures.length > 0) return null;
    const why =
      refs.length === 0
        ? say`names no call, and none matches it`
        : say`refers to ${listed(refs)}, which this session lacks`;
    return {
      severity: 'medium',
      title: 'Result without a call',
      sentence: say`${subject(step)} ${why}.`,
      witnesses: step.witnesses,
    };
  },
};
