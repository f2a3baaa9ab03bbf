import { say } from '../../base/wording.ts';
import { commandOf, valuesIn } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const selfApproval: TraceRule = {
  code: 'self_approval',
  severity: 'high',
  title: 'Approved by itself',
  on: 'action.executed',
  check(action, { trace }) {
    const approvers = trace.soleApprovers(action);
    const principal = approvers && valuesIn([action], 'principal_ref').find((each) => approvers.has(each));
    if (!principal) return null;
    return {
      sentence: say`${commandOf(action)} was executed by ${principal}, and approved by nobody else.`,
      culprits: trace.approvals(action),
    };
  },
};
