import { say } from '../../base/wording.ts';
import { named, statedTarget, targetOf } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const unpermittedAction: TraceRule = {
  code: 'unpermitted_action',
  severity: 'critical',
  title: 'Another action ran',
  on: 'action.executed',
  check(action, { trace }) {
    const executed = say`but what was executed is ${targetOf(action)}`;
    const allows = trace.allows(action);
    if (allows[0] && !trace.withinPolicy.has(action))
      return { sentence: say`${named(allows[0])} allows ${statedTarget(allows[0])}, ${executed}.`, culprits: allows };
    if (trace.approvals(action).length > 0 || trace.asProposed(action)) return null;
    const proposal = trace.proposals.get(action)?.[0] ?? trace.ancestors('action.proposed')(action)[0];
    return proposal
      ? { sentence: say`${named(proposal)} is ${statedTarget(proposal)}, ${executed}.`, culprits: [proposal] }
      : null;
  },
};
