import { addTo } from '../../base/lists.ts';
import { type Activity, type Call, isModel } from '../base/activity.ts';

const HANDS_OFF = /transfer_to|hand_?off/i;

/** A model hands off by calling a tool, which the handoff's span may not name. Left over, it would read as a run. */
export function giveHandoffsCalls(calls: readonly Call[], activities: readonly Activity[]): void {
  const left = new Map<Activity | undefined, Call[]>();
  for (const call of calls.toReversed())
    if (call.span === null && HANDS_OFF.test(call.tool ?? '')) addTo(left, call.model, call);
  const latest = new Map<string | null, Activity>();
  for (const activity of left.size === 0 ? [] : activities) {
    if (isModel(activity)) latest.set(activity.traceId, activity);
    const call = activity.isHandoff && activity.call === null && left.get(latest.get(activity.traceId))?.pop();
    if (!call) continue;
    activity.call = call;
    call.span = activity;
  }
}
