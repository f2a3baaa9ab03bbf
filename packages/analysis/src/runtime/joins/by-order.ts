import { addTo, compare, NONE } from '../../base/lists.ts';
import { type Activity, hasSpan } from '../base/activity.ts';
import { Pool } from '../base/pool.ts';
import { firstPast, NEVER } from '../base/times.ts';
import { type AcsCall, isJoined, isUnjoined, join } from './acs-calls.ts';

/** How far the Guardian's clock may be ahead. */
const SKEW = 5_000_000_000n;

const [ANY_ID, NO_ID] = ['*', '-'];
const scopesOf = ({ callIds }: AcsCall): readonly string[] =>
  callIds.length === 0 ? [ANY_ID, NO_ID] : [ANY_ID, ...callIds.map((id) => `=${id}`)];

interface Search {
  readonly scopesFor: (run: Activity) => readonly string[];
  /** How long before the model call the ACS call may seem to start. */
  readonly slack: bigint;
}

/** A span that has no call id seems to have its call's. An ACS call with that one goes first, whichever clock is ahead. */
const SEARCHES: readonly Search[] = [
  { scopesFor: ({ callId, call }) => (callId === null && call?.id ? [`=${call.id}`] : NONE), slack: SKEW },
  { scopesFor: ({ callId }) => (callId === null ? [ANY_ID] : [NO_ID, `=${callId}`]), slack: 0n },
];

/** The runs during which another model call asks for their tool. The latest request would be that one's. */
function contestedOf(tools: readonly Activity[]): ReadonlySet<Activity> {
  const asks = new Map<string | null, bigint[]>();
  for (const { tool, call } of tools) if (call) addTo(asks, tool, call.model.start);
  for (const times of asks.values()) times.sort(compare);
  return new Set(
    tools.filter(({ tool, call, end }) => {
      const times = asks.get(tool) ?? NONE;
      return call !== null && (times[firstPast(times, (time) => time > call.model.start)] ?? NEVER) < end;
    }),
  );
}

/** The guess, by tool and time. A run goes to a denied call only when no other is left for it. */
export function joinByOrder(tools: readonly Activity[], calls: readonly AcsCall[]): void {
  const contested = contestedOf(tools);
  for (const denied of [false, true]) {
    const pool = new Pool(
      calls.filter(({ step }) => step.denied === denied),
      scopesOf,
      isJoined,
    );
    const candidate = (run: Activity, { scopesFor, slack }: Search): AcsCall | undefined => {
      const { tool, end, call } = run;
      const isSinceAsked = ({ start }: AcsCall): boolean => call === null || start + slack >= call.model.start;
      const query = { scopes: scopesFor(run), tool, isPast: ({ start }: AcsCall) => start > end };
      const before = pool.last(query);
      if (before && isSinceAsked(before))
        return contested.has(run) ? pool.first({ ...query, isPast: isSinceAsked }) : before;
      const after = denied ? undefined : pool.first(query);
      return after && after.start <= end + SKEW ? after : undefined;
    };
    for (const sort of [tools.filter(hasSpan), tools.filter((tool) => !hasSpan(tool))]) {
      for (const search of SEARCHES) {
        for (const tool of sort.filter(isUnjoined)) {
          const call = candidate(tool, search);
          if (call) join(tool, call, 'inferred', 'the same tool, near in time');
        }
      }
    }
  }
}
