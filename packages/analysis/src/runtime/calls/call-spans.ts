import { addTo, gather, NONE, pairKey } from '../../base/lists.ts';
import type { StepState } from '../../steps/step-state.ts';
import { type Activity, type Call, follows, isTool } from '../base/activity.ts';
import { ANY_TOOL, Pool } from '../base/pool.ts';
import { climbTo } from '../base/span-tree.ts';
import { firstPast } from '../base/times.ts';

const ALL = '*';
const idScope = (id: string | null): string => (id === null ? '-' : `=${id}`);

/** Names the part of the session in which a call and its span are looked for. */
type Region = (activity: Activity) => string;

const inTrace: Region = ({ traceId }) => traceId ?? '';

/** Agents of one trace may use one tool at the same time. */
function inAgentRun(): Region {
  const climb = climbTo(({ activity }) => activity?.role === 'agent');
  return (activity) => climb(activity.nodes.at(-1)?.parent)?.key ?? inTrace(activity);
}

/** Whether a span starts after a later model call of the region has asked for the tool again. */
function askedAgain(calls: readonly Call[], regionOf: Region): (call: Call, span: Activity) => boolean {
  const askers = new Map<string, Activity[]>();
  const keyOf = ({ model, tool }: Call, scope: string): string => pairKey(regionOf(model), pairKey(scope, tool ?? ''));
  for (const call of calls) for (const scope of [ALL, idScope(call.id)]) addTo(askers, keyOf(call, scope), call.model);
  const next = (call: Call, scope: string): Activity | undefined => {
    const models = askers.get(keyOf(call, scope)) ?? NONE;
    return models[firstPast(models, (each) => follows(each, call.model))];
  };
  return (call, { callId, start, position }) => {
    const hasBegun = (scope: string): boolean => position > (next(call, scope)?.position ?? Infinity);
    if (call.id === null || callId === null) return hasBegun(ALL);
    // A tool may start while its model call streams, but not with another call's id.
    const hasEnded = hasBegun(ALL) && start >= (next(call, ALL)?.end ?? start + 1n);
    return hasBegun(idScope(call.id)) || hasBegun(idScope(null)) || hasEnded;
  };
}

/** The call ids that only denied ACS calls bear. */
function deniedIds(acs: readonly StepState[]): ReadonlySet<string | null> {
  const idsOf = (denied: boolean): readonly string[] =>
    acs.flatMap((step) =>
      step.kind === 'toolCallRequest' && step.denied === denied ? gather(step.witnesses, ({ callIds }) => callIds) : [],
    );
  const others = new Set(idsOf(false));
  return new Set(idsOf(true).filter((id) => !others.has(id)));
}

/** Gives each call the span that it belongs to, if there is one. A handoff's span answers the call for it too. */
export function giveCallsSpans(
  calls: readonly Call[],
  activities: readonly Activity[],
  acs: readonly StepState[],
): void {
  const spans = activities.filter((each) => isTool(each) || each.isHandoff);
  // Where there are fewer spans than calls, the denied call is the one that did not run.
  const denied = deniedIds(acs);
  const deniedLast = calls.toSorted((a, b) => Number(denied.has(a.id)) - Number(denied.has(b.id)));

  /** With no region, a span may be in any trace. */
  const pass = (by: 'id and tool' | 'id' | 'tool', regionOf?: Region): void => {
    const byId = by !== 'tool';
    const waiting = (byId ? calls : deniedLast).filter(({ span, id }) => span === null && (id !== null || !byId));
    if (waiting.length === 0 || spans.every(({ call }) => call !== null)) return;
    const isTooLate = askedAgain(calls, regionOf ?? inTrace);
    const scoped = (activity: Activity, scope: string): string => pairKey(regionOf?.(activity) ?? '', scope);
    const scopesOf = (span: Activity): string[] =>
      (byId ? [idScope(span.callId)] : span.callId === null ? [ALL, idScope(null)] : [ALL]).map((scope) =>
        scoped(span, scope),
      );
    const pool = new Pool(spans, scopesOf, ({ call }) => call !== null);
    for (const call of waiting) {
      const { model, id } = call;
      const span = pool.first({
        scopes: [scoped(model, byId ? idScope(id) : id === null ? ALL : idScope(null))],
        tool: by === 'id' ? ANY_TOOL : call.tool,
        // Some clocks count whole milliseconds, and then only the id tells which came first.
        isPast: ({ start, position }) => (byId ? start >= model.start : position > model.position),
      });
      if (span === undefined || isTooLate(call, span)) continue;
      span.call = call;
      span.tool ??= call.tool;
      call.span = span;
    }
  };
  // Call ids repeat, so the surest pairs are made first.
  for (const regions of [[inAgentRun(), inTrace], [undefined]])
    for (const by of ['id and tool', 'id', 'tool'] as const) for (const region of regions) pass(by, region);
}
