import { addTo, NONE, pairKey } from '../base/lists.ts';
import { givenText } from '../witness/texts.ts';
import type { Activity } from './base/activity.ts';

/** How many parts its longest history has. Each log record holds one message of it. */
function historyLength({ witnesses }: Activity): number {
  let [most, logged] = [0, 0];
  for (const { content, isLogEvent } of witnesses)
    for (const { side, said } of content?.tellings ?? NONE) {
      if (side === 'input' && isLogEvent) logged += said.length;
      else if (side === 'input') most = Math.max(most, said.length);
    }
  return Math.max(most, logged);
}

const gistOf = (given: unknown): string => (given === undefined ? '' : givenText(given, { of: 'arguments' }).gist);

function byHistory(tied: readonly Activity[]): readonly Activity[] {
  const ranks = new Map(tied.map((each) => [each, each.role === 'model' ? historyLength(each) : 0]));
  const byRank = (a: Activity, b: Activity): number => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0);
  const models = tied.filter((each) => ranks.get(each)).sort(byRank);
  if (models.length === 0) return tied;
  const tools = new Map<string, Activity[]>();
  for (const each of tied.toReversed()) {
    if (each.role !== 'tool') continue;
    const given = each.witnesses.find(({ content }) => content?.arguments.length)?.content?.arguments[0];
    addTo(tools, pairKey(each.callId ?? '', pairKey(each.tool ?? '', gistOf(given))), each);
  }
  for (const model of tools.size === 0 ? NONE : models) {
    const { reading, content } = model.witnesses.find(({ reading }) => reading?.asked.length) ?? {};
    reading?.asked.forEach(({ id, tool }, place, all) => {
      const keys = [gistOf(content?.asked[place]), ''].flatMap((gist) =>
        [id ?? '', ''].map((each) => pairKey(each, pairKey(tool ?? '', gist))),
      );
      const span = tools.get(keys.find((key) => tools.get(key)?.length) ?? '')?.pop();
      if (span) ranks.set(span, (ranks.get(model) ?? 0) + (place + 1) / (all.length + 1));
    });
  }
  return tied.toSorted(byRank);
}

/**
 * Where a coarse clock or a converted transcript gives activities the same times, the model call with the longer history
 * is the later, and a tool follows the call that asked for it.
 */
export function withTiesSettled(byTime: readonly Activity[]): readonly Activity[] {
  const settled: Activity[] = [];
  let from = 0;
  byTime.forEach((activity, at) => {
    const next = byTime[at + 1];
    if (next?.start === activity.start && next.end === activity.end) return;
    if (from === at) settled.push(activity);
    else for (const each of byHistory(byTime.slice(from, at + 1))) settled.push(each);
    from = at + 1;
  });
  return settled;
}
