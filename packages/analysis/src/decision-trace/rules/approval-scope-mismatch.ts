import { say } from '../../base/wording.ts';
import { named, targetOf } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const approvalScopeMismatch: TraceRule = {
  code: 'approval_scope_mismatch',
  severity: 'critical',
  title: 'Approved something else',
  on: 'action.executed',
  check(action, { trace }) {
    const culprits = trace.approvals(action);
    const [approval] = culprits;
    if (approval === undefined || trace.covered.has(action)) return null;
    const scope = trace.scopes.describe(approval) ?? ['nothing that can be named'];
    return {
      sentence: say`${named(approval)} covers ${scope}, but what was executed is ${targetOf(action)}.`,
      culprits,
    };
  },
};
