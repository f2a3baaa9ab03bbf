import { say } from '../../base/wording.ts';
import { commandOf, named, shown } from '../events.ts';
import { concerns } from '../trace.ts';
import type { TraceRule } from './rule.ts';

export const effectUnverified: TraceRule = {
  code: 'effect_unverified',
  severity: 'high',
  title: 'Effect not verified',
  on: 'action.executed',
  check(action, { trace }) {
    if (trace.verified.has(action)) return null;
    const culprits = trace.effects(action);
    const [effect] = culprits;
    if (effect === undefined) return { sentence: say`No readback follows from ${commandOf(action)}.` };
    const says = concerns(effect, action)
      ? say`reports ${shown([effect], 'effect_status', 'no status')}`
      : say`is about ${shown([effect], 'resource_ref', 'another resource')}`;
    return { sentence: say`No readback verifies ${commandOf(action)}: ${named(effect)} ${says}.`, culprits };
  },
};
