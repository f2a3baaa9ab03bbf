import type { EdgeRole } from '@acs/model';
import { refer, type StepState } from '../steps/step-state.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';

/** Edges by span parents and span links. */
export function spanEdges(steps: readonly StepState[]): void {
  const refers = ({ parentSpanId, links }: Witness): boolean => parentSpanId !== null || links.length > 0;
  if (!steps.some(({ witnesses }) => witnesses.some(refers))) return;

  // Where several steps claim one span id, the Guardian's has it, and otherwise the earliest.
  const traces = new Map<string | null, Map<string, StepState>>();
  for (const guardians of [true, false]) {
    for (const step of steps) {
      for (const witness of step.witnesses) {
        if (witness.spanId === null || isGuardian(witness) !== guardians) continue;
        const spans = traces.get(witness.traceId) ?? new Map<string, StepState>();
        if (spans.size === 0) traces.set(witness.traceId, spans);
        if (!spans.has(witness.spanId)) spans.set(witness.spanId, step);
      }
    }
  }

  const join = (
    step: StepState,
    own: Witness,
    traceId: string | null,
    spanId: string,
    role: EdgeRole,
    via: string,
  ): void => {
    const from = traces.get(traceId)?.get(spanId);
    // One party's span under the other's is one step. Only a span that names itself is a loop.
    if (from !== step || (own.spanId === spanId && own.traceId === traceId)) refer(from, step, role, via, spanId);
  };
  for (const step of steps) {
    for (const witness of step.witnesses) {
      if (witness.parentSpanId !== null)
        join(step, witness, witness.traceId, witness.parentSpanId, 'contains', 'parent span');
      for (const { traceId, spanId } of witness.links) join(step, witness, traceId, spanId, 'link', 'span link');
    }
  }
}
