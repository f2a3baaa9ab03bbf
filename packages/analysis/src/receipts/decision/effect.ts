import type { EffectState } from '@acs/model';
import type { Node } from '../../decision-trace/dag.ts';
import { stated, valuesIn } from '../../decision-trace/events.ts';
import { concerns, type Trace } from '../../decision-trace/trace.ts';

const UNDERSTOOD = ['verified', 'unknown', 'compensated'];

/** A verified effect that was later undone, or that another readback contradicts, does not count as verified. */
export function effectOf(trace: Trace, action: Node): EffectState {
  if (trace.compensated.has(action)) return 'compensated';
  const effects = trace.effects(action);
  const own = effects.filter((effect) => concerns(effect, action));
  const statuses = valuesIn(own, 'effect_status');
  if (statuses.some((status) => !UNDERSTOOD.includes(status))) return 'contradicted';
  if (trace.verified.has(action)) return 'verified';
  if (statuses.includes('unknown')) return 'unknown';
  return stated(action, 'receipt_ref') === null ? 'not_recorded' : 'self_reported';
}
