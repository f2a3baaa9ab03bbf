import { addTo, firstOf, pairKey } from '../../base/lists.ts';
import { infer, record } from '../../steps/step-state.ts';
import { type Activity, type Call, hasSpan, isModel, isTool } from '../base/activity.ts';

/** From a model call to the tools that it asked for, or seems to have. */
export function requestedEdges(activities: readonly Activity[], calls: readonly Call[]): void {
  const asked = new Map<Activity, Call[]>();
  for (const call of calls) addTo(asked, call.model, call);
  const latest = new Map<string | null, Activity>();
  const holders = new Map<string, Activity>();
  const keyOf = ({ traceId }: Activity, id: string): string => pairKey(traceId ?? '', id);

  for (const activity of activities) {
    const { step, call } = activity;
    if (isModel(activity)) {
      latest.set(activity.traceId, activity);
      for (const { id } of asked.get(activity) ?? []) if (id !== null) holders.set(keyOf(activity, id), activity);
    }
    if (step === null || !(isTool(activity) || call)) continue;
    const id = activity.callId ?? firstOf(step.witnesses, ({ callIds }) => callIds[0]);
    const isOwn = call !== null && (!hasSpan(activity) || (id !== null && call.id === id));
    const holder = isOwn ? call.model : id === null ? undefined : holders.get(keyOf(activity, id));
    const from = (holder ?? call?.model ?? latest.get(activity.traceId))?.step;
    if (!from || from === step) continue;
    if (holder) record(from, step, 'requested', "a tool call in the model's output");
    else
      infer(
        from,
        step,
        'requested',
        call ? 'the model call that asked for this tool' : 'the latest earlier model call',
      );
  }
}
