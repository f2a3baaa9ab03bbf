import { NONE } from '../../base/lists.ts';
import { type Activity, hasSpan } from '../base/activity.ts';
import { Pool } from '../base/pool.ts';
import { type AcsCall, isJoined, isUnjoined, join } from './acs-calls.ts';

/** How far the Guardian's clock may be ahead. */
const SKEW = 5_000_000_000n;

const [ANY_ID, NO_ID] = ['*', '-'];
const scopesOf = ({ callIds }: AcsCall): readonly string[] =>
  callIds.length === 0 ? [ANY_ID, NO_ID] : [ANY_ID, ...callIds.map((id) => `=${id}`)];

/** A span that has no call id seems to have its call's, so an ACS call with that one goes before any other. */
const SEARCHES: readonly ((tool: Activity) => readonly string[])[] = [
  ({ callId, call }) => (callId === null && call?.id ? [`=${call.id}`] : NONE),
  ({ callId }) => (callId === null ? [ANY_ID] : [NO_ID, `=${callId}`]),
];

function candidate(
  { tool, end, call }: Activity,
  scopes: readonly string[],
  pool: Pool<AcsCall>,
  denied: boolean,
): AcsCall | undefined {
  const query = { scopes, tool, isPast: ({ start }: AcsCall) => start > end };
  const before = pool.last(query);
  if (before && (call === null || before.start >= call.model.start)) return before;
  const after = denied ? undefined : pool.first(query);
  return after && after.start <= end + SKEW ? after : undefined;
}

/** The guess, by tool and time. A run goes to a denied call only when no other is left for it. */
export function joinByOrder(tools: readonly Activity[], calls: readonly AcsCall[]): void {
  for (const denied of [false, true]) {
    const pool = new Pool(
      calls.filter(({ step }) => step.denied === denied),
      scopesOf,
      isJoined,
    );
    for (const sort of [tools.filter(hasSpan), tools.filter((tool) => !hasSpan(tool))]) {
      for (const search of SEARCHES) {
        for (const tool of sort.filter(isUnjoined)) {
          const call = candidate(tool, search(tool), pool, denied);
          if (call) join(tool, call, 'inferred', 'the same tool, near in time');
        }
      }
    }
  }
}
