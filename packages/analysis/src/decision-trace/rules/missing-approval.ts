import { say } from '../../base/wording.ts';
import { normalised } from '../../witness/attributes.ts';
import { commandOf, named, some } from '../events.ts';
import type { TraceRule } from './rule.ts';

const isConsequential = some(
  'action.executed',
  ({ values }) => normalised(values.classification ?? '') === 'consequential',
);

export const missingApproval: TraceRule = {
  code: 'missing_approval',
  severity: 'critical',
  title: 'No approval',
  on: 'action.executed',
  check(action, { trace }) {
    const [policy] = trace.obliging(action);
    if (trace.approvals(action).length > 0 || (!policy && !isConsequential(action))) return null;
    const need = policy ? say`${named(policy)} obliges one` : ['it is consequential'];
    const culprits = trace.ancestors('approval.granted')(action);
    const [refusal] = culprits;
    const flaw = refusal?.group === action.group ? 'descends from the action' : 'does not say allow';
    const aside = refusal ? say`; ${named(refusal)} ${[flaw]}` : [];
    return {
      sentence: say`${commandOf(action)} was executed with no approval among its causes, although ${need}${aside}.`,
      culprits,
    };
  },
};
