import { say } from '../../base/wording.ts';
import { shown, targetOf } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const resourceMismatch: TraceRule = {
  code: 'resource_mismatch',
  severity: 'critical',
  title: 'Another resource',
  on: 'action.executed',
  check(action, { trace }) {
    const culprits = trace.binders(action);
    if (culprits.length === 0 || trace.bound.has(action)) return null;
    const bound = shown(culprits, 'resource_ref', 'another');
    return { sentence: say`The bound resource is ${bound}, but what was executed is ${targetOf(action)}.`, culprits };
  },
};
