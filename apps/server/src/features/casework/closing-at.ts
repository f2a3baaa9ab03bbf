import type { QueueItem, RuleSettings, Seen } from '@acs/model';
import type { Store } from '@acs/store';
import { indexVersion } from '../../engine/analysis/index-sessions.ts';
import { type Closing, ranksOf, type Sighting } from './closing.ts';
import { failureOf, familyOf, type Member, readFirst, stampOf, storedFindings } from './triage-evidence.ts';

/** By key, how many records each of these subagents had at a revision of the index, if it has been analysed again since. */
export async function countsAt(
  store: Store,
  subagents: readonly Member[],
  asOf: number = Number.POSITIVE_INFINITY,
): Promise<Map<string, number>> {
  const keys = subagents.flatMap(({ item }) => (item.revision > asOf ? item.key : []));
  const counts = new Map(keys.map((key) => [key, 0]));
  const tenant = subagents[0]?.item.tenant;
  if (tenant !== undefined && keys.length > 0) {
    // The audit's history is what knows a session's size at an earlier revision.
    const query = { asOf, filter: { op: 'keys', keys } } as const;
    for await (const batch of store.readAudit([tenant], query))
      for (const { key, audit } of batch) counts.set(key, audit.records);
    for (const { key, records } of await store.listGrown([tenant], query)) counts.set(key, records);
  }
  return counts;
}

/** By key, how many records someone saw of each member that has been analysed again since. */
async function earlierCounts(store: Store, family: readonly Member[], seen: Seen): Promise<Map<string, number>> {
  const own = family[0]?.item;
  const counts = await countsAt(store, family.slice(1), seen.subagents?.revision);
  if (own && own.revision !== seen.revision) counts.set(own.key, Math.min(seen.recordCount, own.recordCount));
  return counts;
}

/** The session and its subagents as they were when someone saw them. One that only later records name was not seen. */
export async function closingAt(store: Store, item: QueueItem, seen: Seen, settings: RuleSettings): Promise<Closing> {
  const family = await familyOf(store, item);
  const earlier = await earlierCounts(store, family, seen);
  const byId = new Map(family.map((member) => [member.item.id, member]));
  const counts = new Map<Member, number>();
  const findings: (readonly Sighting[])[] = [];
  let checked = stampOf(family);
  const named = new Set([item.id]);
  for (const id of named) {
    const member = byId.get(id);
    if (member === undefined) continue;
    const { key, recordCount, analysisError } = member.item;
    const stored = earlier.has(key) ? null : await storedFindings(store, member);
    const count = stored !== null || analysisError === null ? (earlier.get(key) ?? recordCount) : 0;
    const then = stored
      ? { findings: [...stored, ...failureOf(member)], starts: member.starts }
      : await readFirst(store, member, count, settings);
    counts.set(member, count);
    findings.push(then.findings);
    for (const child of then.starts) named.add(child);
    if (stored === null) checked = 0;
  }
  const [own, ...subagents] = family.map((member): [string, number] => [
    member.item.key,
    (counts.get(member) ?? 0) + member.removed,
  ]);
  const ranks = [...ranksOf(findings.flat())];
  return { records: own?.[1] ?? 0, subagents, findings: ranks, rules: indexVersion(settings), checked };
}
