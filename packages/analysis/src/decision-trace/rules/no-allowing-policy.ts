import { say } from '../../base/wording.ts';
import { commandOf, named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const noAllowingPolicy: TraceRule = {
  code: 'no_allowing_policy',
  severity: 'critical',
  title: 'Not allowed by policy',
  on: 'action.executed',
  check(action, { trace }) {
    const deny = trace.standingDeny(action);
    if (deny) {
      const sentence = say`${commandOf(action)} was executed although ${named(deny)} said deny, and no allow follows from it.`;
      return { sentence, culprits: [deny] };
    }
    if (trace.allows(action).length > 0) return null;
    return {
      sentence: say`${commandOf(action)} was executed with no allowing policy decision among its causes.`,
      culprits: trace.ancestors('policy.decided')(action),
    };
  },
};
