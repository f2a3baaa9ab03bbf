import { isOneOf } from '@acs/model';
import { say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

const RESULTS = ['allow', 'deny', 'review'];

export const invalidPolicyDecision: TraceRule = {
  code: 'invalid_policy_decision',
  severity: 'medium',
  title: 'Unknown policy result',
  on: 'policy.decided',
  check(node) {
    const wrong = node.events.find(({ type, values }) => type === this.on && !isOneOf(RESULTS, values.decision));
    if (wrong === undefined) return null;
    const result = wrong.values.decision || ['nothing'];
    return { sentence: say`${named(node)} gives ${result} as its result, and not allow, deny or review.` };
  },
};
