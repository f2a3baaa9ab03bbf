import { addTo, compare, NONE } from '../../base/lists.ts';
import type { StepState } from '../../steps/step-state.ts';
import { type Activity, type Call, follows, isModel } from '../base/activity.ts';
import { firstPast, NEVER } from '../base/times.ts';
import { markAnswered } from './answered.ts';
import { callsOf } from './asked-calls.ts';
import { giveCallsSpans } from './call-spans.ts';
import { giveHandoffsCalls } from './handoffs.ts';

/** When the next model call starts: in its trace, or else in the session, since a bare client gives each call a trace. */
function nextStarts(models: readonly Activity[]): (model: Activity) => bigint {
  const traces = new Map<string | null, Activity[]>();
  for (const model of models) addTo(traces, model.traceId, model);
  const nextIn = (list: readonly Activity[], model: Activity): Activity | undefined =>
    list[firstPast(list, (each) => follows(each, model))];
  return (model) => (nextIn(traces.get(model.traceId) ?? NONE, model) ?? nextIn(models, model))?.start ?? NEVER;
}

function fromMessages(call: Call, next: bigint): Activity {
  const { traceId, end: start, position } = call.model;
  return {
    role: 'tool',
    nodes: NONE,
    witnesses: NONE,
    traceId,
    start,
    end: next > start ? next : start,
    tool: call.tool,
    callId: call.id,
    hasError: false,
    isHandoff: false,
    position: position + 0.5,
    call,
    step: null,
    join: null,
  };
}

/** Pairs what models asked for with the spans that show it, and adds a tool for each call that none shows. */
export function withCalls(
  activities: readonly Activity[],
  acs: readonly StepState[],
): { readonly activities: readonly Activity[]; readonly calls: readonly Call[] } {
  const models = activities.filter(isModel);
  const asked = new Map(models.map((model) => [model, callsOf(model)]));
  const calls = [...asked.values()].flat();
  if (calls.length === 0) return { activities, calls };
  giveCallsSpans(calls, activities, acs);
  giveHandoffsCalls(calls, activities);
  const spanless = calls.filter(({ span }) => span === null);
  if (spanless.length === 0) return { activities, calls };

  markAnswered(asked);
  const next = nextStarts(models);
  const all = [...activities, ...spanless.map((call) => fromMessages(call, next(call.model)))];
  all.sort((a, b) => compare(a.start, b.start) || a.position - b.position);
  all.forEach((activity, position) => {
    activity.position = position;
  });
  return { activities: all, calls };
}
