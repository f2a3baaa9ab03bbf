import { say } from '../../base/wording.ts';
import { named, some } from '../events.ts';
import type { TraceRule } from './rule.ts';

const unversioned = some('policy.decided', ({ values }) => values.policy_version === undefined);

export const missingPolicyVersion: TraceRule = {
  code: 'missing_policy_version',
  severity: 'medium',
  title: 'No policy version',
  check: (node) =>
    unversioned(node) ? { sentence: say`${named(node)} does not say which version of the policy decided.` } : null,
};
