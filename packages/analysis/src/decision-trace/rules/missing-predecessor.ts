import { say } from '../../base/wording.ts';
import { commandOf } from '../events.ts';
import type { TraceRule } from './rule.ts';

const REQUIRED = [
  'intent.received',
  'identity.bound',
  'evidence.bound',
  'rationale.recorded',
  'policy.decided',
  'action.proposed',
];

export const missingPredecessor: TraceRule = {
  code: 'missing_predecessor',
  severity: 'high',
  title: 'Incomplete receipt',
  on: 'action.executed',
  check(action, { trace }) {
    const absent = REQUIRED.filter((type) => trace.ancestors(type)(action).length === 0);
    return absent.length > 0
      ? { sentence: say`${commandOf(action)} was executed without ${[absent.join(', ')]} among its causes.` }
      : null;
  },
};
