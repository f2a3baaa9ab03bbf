import { say, subject } from '../base/wording.ts';
import { kindsReported, lacksAgentRecord, reports } from '../steps/agent-stream.ts';
import { isGuardian } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

export const guardianOnlyStep: Rule = {
  code: 'guardian_only_step',
  prepare: (steps) => {
    const kinds = kindsReported(steps);
    return (step) =>
      reports(kinds, step.kind) && lacksAgentRecord(step)
        ? {
            severity: 'medium',
            title: 'Missing from the agent',
            sentence: say`The Guardian recorded ${subject(step)}, and the agent, which reports such steps, did not.`,
            witnesses: step.witnesses.filter(isGuardian),
          }
        : null;
  },
};
