import type { IndexedSession, Store } from '@acs/store';
import { acceptedAt, type CaseRecord } from './case-record.ts';
import { familyOf, type Member, receivedUpTo } from './triage-evidence.ts';

const startsSubagents = ({ outline }: IndexedSession): boolean => (outline?.subagents.length ?? 0) > 0;

/** By the key of each session that starts any. */
export async function subagentsOf(
  store: Store,
  tenant: string,
  keys: readonly string[],
): Promise<Map<string, Member[]>> {
  const below = new Map<string, Member[]>();
  const parents = keys.length === 0 ? [] : (await store.getSessions([tenant], keys)).filter(startsSubagents);
  for (const { item } of parents) below.set(item.key, (await familyOf(store, item)).slice(1));
  return below;
}

/** Gives a case that was closed without regard to subagents what they had received by then. */
export async function withSubagentsSeen(
  store: Store,
  record: CaseRecord,
  below: ReadonlyMap<string, readonly Member[]>,
): Promise<CaseRecord> {
  const sessions = [...record.sessions];
  for (const [index, session] of record.sessions.entries()) {
    const members = below.get(session.key);
    if (session.seen === null || session.subagents !== undefined || !members?.length) continue;
    const subagents: [string, number][] = [];
    for (const member of members)
      subagents.push([member.item.key, member.removed + (await receivedUpTo(store, member, acceptedAt(record))).count]);
    sessions[index] = { ...session, subagents };
  }
  return sessions.every((each, index) => each === record.sessions[index]) ? record : { ...record, sessions };
}
