import { addTo, gather, NONE, pairKey } from '../../base/lists.ts';
import type { StepState } from '../../steps/step-state.ts';
import { type Activity, type Call, isTool } from '../base/activity.ts';
import { ANY_TOOL, Pool } from '../base/pool.ts';
import { firstPast } from '../base/times.ts';

const ALL = '*';
const idScope = (id: string | null): string => (id === null ? '-' : `=${id}`);

/**
 * Gives the place in the order from which a span is a later call's: that of the next model call in the trace to ask
 * for the tool. One that runs beside this one is another agent's, and a call id that it does not repeat is not in doubt.
 */
function deadlines(calls: readonly Call[]): (call: Call, byId: boolean) => number {
  const askers = new Map<string, Activity[]>();
  const keyOf = ({ model, tool }: Call, scope: string): string =>
    pairKey(model.traceId ?? '', pairKey(scope, tool ?? ''));
  for (const call of calls) for (const scope of [ALL, idScope(call.id)]) addTo(askers, keyOf(call, scope), call.model);
  return (call, byId) => {
    const { position, end } = call.model;
    const places = (byId ? [idScope(call.id), idScope(null)] : [ALL]).map((scope) => {
      const models = askers.get(keyOf(call, scope)) ?? NONE;
      return models[firstPast(models, (each) => each.position > position && each.start >= end)]?.position ?? Infinity;
    });
    return Math.min(...places);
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
  if (calls.length === 0) return;
  const spans = activities.filter((each) => isTool(each) || each.isHandoff);
  const deadlineOf = deadlines(calls);
  // Where there are fewer spans than calls, the denied call is the one that did not run.
  const denied = deniedIds(acs);
  const deniedLast = calls.toSorted((a, b) => Number(denied.has(a.id)) - Number(denied.has(b.id)));

  const pass = (byId: boolean, inTrace: boolean, anyTool: boolean): void => {
    const waiting = (byId ? calls : deniedLast).filter(({ span, id }) => span === null && (id !== null || !byId));
    if (waiting.length === 0) return;
    const scoped = ({ traceId }: Activity, scope: string): string => (inTrace ? pairKey(traceId ?? '', scope) : scope);
    const scopesOf = (span: Activity): string[] =>
      (byId ? [idScope(span.callId)] : span.callId === null ? [ALL, idScope(null)] : [ALL]).map((scope) =>
        scoped(span, scope),
      );
    const pool = new Pool(spans, scopesOf, ({ call }) => call !== null);
    for (const call of waiting) {
      const { model, id } = call;
      const span = pool.first({
        scopes: [scoped(model, byId ? idScope(id) : id === null ? ALL : idScope(null))],
        tool: anyTool ? ANY_TOOL : call.tool,
        // Some clocks count whole milliseconds, and then only the id tells which came first.
        isPast: ({ start, position }) => (byId ? start >= model.start : position > model.position),
      });
      if (span === undefined || span.position > deadlineOf(call, byId)) continue;
      span.call = call;
      call.span = span;
    }
  };
  // Call ids repeat, so the surest pairs are made first.
  for (const inTrace of [true, false]) {
    pass(true, inTrace, false);
    pass(true, inTrace, true);
    pass(false, inTrace, false);
  }
}
