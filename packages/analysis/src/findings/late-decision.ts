import { postureName, say, subject } from '../base/wording.ts';
import { isContained } from '../steps/outcomes.ts';
import { hasDecision, hasFailure } from '../witness/witness.ts';
import { timing, underPosture, verdictName } from './phrases.ts';
import type { Rule } from './rule.ts';

export const lateDecision: Rule = {
  code: 'late_decision',
  prepare: () => (step) => {
    if (!step.late) return null;
    const verdict = verdictName(step);
    return {
      severity: step.verdict !== 'allow' && !isContained(step) ? 'critical' : 'low',
      title: `Late ${verdict}, ${step.posture === 'unknown' ? 'posture unknown' : postureName(step.posture)}`,
      sentence: say`The ${[verdict]} for ${subject(step)} came late${timing(step.failures)} ${underPosture(step)}.`,
      witnesses: step.witnesses.filter((witness) => hasDecision(witness) || hasFailure(witness)),
    };
  },
};
