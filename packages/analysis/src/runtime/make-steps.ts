import { addTo, distinct, firstOf, gather } from '../base/lists.ts';
import { joinStep } from '../steps/join.ts';
import { ownStepId } from '../steps/step-id.ts';
import { runtimePart, type StepState } from '../steps/step-state.ts';
import { isRuntime, type Witness } from '../witness/witness.ts';
import { type Activity, hasSpan, isTool, KIND_OF_ROLE } from './base/activity.ts';
import type { SpanTree } from './base/span-tree.ts';
import { NEVER } from './base/times.ts';

const known = (time: bigint): bigint | null => (time === NEVER ? null : time);

function runtimeStep(id: string, witnesses: readonly Witness[], kind: string, tool: string | null): StepState {
  return Object.assign(joinStep(id, null, [...witnesses], false), { family: 'runtime', kind, tool } as const);
}

function stepOf(activity: Activity): StepState {
  const { witnesses, call, role, tool } = activity;
  const [first] = witnesses;
  const id = first ? ownStepId(first) : (call?.holders[0]?.stepId ?? '');
  const step = runtimeStep(id, witnesses, KIND_OF_ROLE[role], isTool(activity) ? tool : null);
  step.time = known(activity.start);
  if (isTool(activity)) step.execution = first ? 'ran' : 'unknown';
  if (!first) runtimePart(step).endTime = known(activity.end);
  return step;
}

/** What an activity adds to its step. On an ACS step it stands beside the witnesses that the ACS rules read. */
function add(activity: Activity, step: StepState): void {
  const part = runtimePart(step);
  const { call, nodes, role } = activity;
  for (const witness of gather(nodes, ({ records }) => records)) part.witnesses.push(witness);
  part.isTraced ||= role === 'tool' || (role === 'model' && activity.witnesses.some(isRuntime));
  if (call === null) return;
  for (const { stepId } of call.holders) part.formerIds.push(stepId);
  if (!hasSpan(activity)) part.borrowed = distinct(call.holders.map(({ witness }) => witness));
}

/** Gives every activity its step. Returns the activities of each step, in order. */
export function makeSteps(activities: readonly Activity[]): ReadonlyMap<StepState, readonly Activity[]> {
  const steps = new Map<StepState, Activity[]>();
  for (const activity of activities) {
    activity.step ??= stepOf(activity);
    add(activity, activity.step);
    addTo(steps, activity.step, activity);
  }
  return steps;
}

/** Where nothing else is a step, records that name the session are, so that a stored session never disappears. */
export function standIns({ nodes }: SpanTree): readonly StepState[] {
  return nodes.flatMap((node) => {
    const named = node.records.find(({ isLoose }) => !isLoose);
    if (named === undefined) return [];
    const step = runtimeStep(ownStepId(named), node.records, 'unknown', null);
    runtimePart(step).witnesses = node.records;
    node.records = [];
    return [step];
  });
}

/** An ACS step that only log events show takes its kind and tool from the span that they are events of. */
export function nameBySpans(acs: readonly StepState[], { at }: SpanTree): void {
  for (const step of acs) {
    if (!step.witnesses.every(({ isLogEvent }) => isLogEvent)) continue;
    const node = firstOf(step.witnesses, ({ traceId, spanId }) => at(traceId, spanId));
    if (!node?.role || node.role === 'context' || (step.requestId !== null && node.role !== 'tool')) continue;
    if (step.kind === 'unknown') step.kind = KIND_OF_ROLE[node.role];
    if (node.role === 'tool') step.tool ??= firstOf(node.records, ({ reading }) => reading?.tool);
  }
}
