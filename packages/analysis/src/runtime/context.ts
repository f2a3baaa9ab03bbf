import { addTo, compare, NONE, pairKey } from '../base/lists.ts';
import { earliest } from '../steps/join.ts';
import { ownStepId } from '../steps/step-id.ts';
import { runtimePart, type StepState } from '../steps/step-state.ts';
import type { Activity } from './base/activity.ts';
import { type Climb, type SpanNode, type SpanTree, stepAt } from './base/span-tree.ts';
import { firstPast, NEVER, nearer } from './base/times.ts';
import { callsHeldBy } from './calls/asked-calls.ts';

function nearestInTrace(steps: readonly StepState[]): (node: SpanNode) => StepState | undefined {
  const traces = new Map<string | null, { readonly start: bigint; readonly step: StepState }[]>();
  for (const step of steps)
    for (const { traceId, time } of [...step.witnesses, ...(step.runtime?.witnesses ?? NONE)])
      if (traceId !== null) addTo(traces, traceId, { start: time ?? NEVER, step });
  for (const marks of traces.values()) marks.sort((a, b) => compare(a.start, b.start));
  return ({ traceId, records }) => {
    const marks = traces.get(traceId) ?? NONE;
    const time = earliest(records) ?? NEVER;
    const place = firstPast(marks, ({ start }) => start >= time);
    return nearer(time, marks[place - 1], marks[place])?.step;
  };
}

/** Puts each record that is no step on one: the nearest around it, else the nearest in its trace, else the first. */
export function placeContext(
  tree: SpanTree,
  steps: readonly StepState[],
  climb: Climb,
  activities: readonly Activity[],
): void {
  const [first] = steps;
  if (first === undefined) return;
  let nearest: ReturnType<typeof nearestInTrace> | undefined;
  const byCallId = new Map<string, StepState | null>();
  for (const { traceId, call, step } of activities) if (call?.id) byCallId.set(pairKey(traceId ?? '', call.id), step);

  for (const node of tree.nodes) {
    if (node.records.length === 0 || node.activity?.role === 'model') continue;
    let step = node.activity?.step ?? stepAt(climb(node));
    if (step === null) {
      nearest ??= nearestInTrace(steps);
      step = nearest(node) ?? first;
    }
    const part = runtimePart(step);
    // While it stood alone it was a model call, and what it asked for were steps.
    if (node.records.some(({ reading }) => reading?.role === 'model') || node.acs?.witness.reading?.role === 'model')
      for (const { id, stepId } of node.records.flatMap(callsHeldBy))
        runtimePart(byCallId.get(pairKey(node.traceId ?? '', id ?? '')) ?? step).formerIds.push(stepId);
    if (node.activity) continue;
    for (const witness of node.records) {
      if (node.acs) part.witnesses.push(witness);
      else {
        part.context.push(witness);
        const wasStep = !witness.isLoose || (witness.reading?.role ?? 'context') !== 'context';
        if (wasStep) part.formerIds.push(ownStepId(witness));
      }
    }
  }
}
