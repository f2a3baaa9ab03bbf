import { type Holder, quote } from '@acs/model';
import { memoByOwner } from './memo.ts';
import type { KeyedSession } from './session-index.ts';

export type { Holder };

const agentCounts = memoByOwner<readonly KeyedSession[], ReadonlyMap<string | undefined, number>>(1);

/**
 * An agent often spawns itself, or one helper many times, and then only the session id tells them apart. Nor will the
 * name of the emitting service do, which may be the Guardian's.
 */
export function holderOf(members: readonly KeyedSession[], { key, session: { agent, id } }: KeyedSession): Holder {
  if (key === members[0]?.key) return { sessionKey: key, subagent: null };
  const counts = agentCounts(members, '', () => {
    const made = new Map<string | undefined, number>();
    for (const { session } of members) made.set(session.agent?.name, (made.get(session.agent?.name) ?? 0) + 1);
    return made;
  });
  return {
    sessionKey: key,
    subagent: quote(agent && !agent.fromService && counts.get(agent.name) === 1 ? agent.name : id),
  };
}
