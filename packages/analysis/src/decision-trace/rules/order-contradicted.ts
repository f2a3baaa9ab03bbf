import { say } from '../../base/wording.ts';
import { commandOf, named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const orderContradicted: TraceRule = {
  code: 'order_contradicted',
  severity: 'high',
  title: 'Times contradict the order',
  on: 'action.executed',
  check(action, { trace }) {
    const misorder = trace.misorder(action);
    if (misorder === null) return null;
    const { node, side } = misorder;
    const sentence =
      side === 'cause'
        ? say`${commandOf(action)} is timed before ${named(node)}, which it is said to rest on.`
        : say`${commandOf(action)} is timed after ${named(node)}, which is said to verify it.`;
    return { sentence, culprits: [node] };
  },
};
