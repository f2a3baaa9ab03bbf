import { isRuntime } from '@acs/analysis';
import { hasMarks, type ReadItem } from '@acs/formats';
import type { Evidence, Party, Tombstone } from '@acs/model';
import { isDamage, type Store, sessionKey } from '@acs/store';
import { witnessOf } from '../../engine/analysis/read-session.ts';

type RecordItem = Extract<ReadItem, { type: 'record' }>;

interface Known {
  readonly held: ReadonlySet<ReadItem>;
  readonly removed: ReadonlySet<ReadItem>;
}

/** A damaged record is not held: the pack may be here to repair it. */
async function intactAmong(store: Store, tenant: string, key: string, sha256s: readonly string[]): Promise<Evidence[]> {
  try {
    return await store.readRecords([tenant], key, sha256s);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const wanted = new Set(sha256s);
  const intact: Evidence[] = [];
  for await (const block of store.readIntact([tenant], key))
    for (const record of block) if (wanted.has(record.sha256)) intact.push(record);
  return intact;
}

function wentWith(tombstone: Tombstone | undefined, { content }: RecordItem, receivedAt: number): boolean {
  if (tombstone === undefined || receivedAt > tombstone.removedAt) return false;
  const wasRuntimeAlone = tombstone.runtime?.records === tombstone.records;
  return !wasRuntimeAlone || isRuntime(witnessOf({ body: content, sha256: '', party: null }));
}

/**
 * The records of a pack that the store has, and those that retention took from it. Identity cannot tell for one with
 * values left out, since it covers them. The stored hash tells if it is held. Of a removed record no hash is kept, so
 * it counts as removed if it had been received by the time that its session was.
 */
export async function knownRecords(
  store: Store,
  tenant: string,
  party: Party | null,
  items: readonly ReadItem[],
): Promise<Known> {
  const sessions = new Map<string, RecordItem[]>();
  for (const item of items) {
    if (item.type !== 'record' || !hasMarks(item)) continue;
    const key = sessionKey(tenant, item.sessionId);
    sessions.set(key, sessions.get(key) ?? []);
    sessions.get(key)?.push(item);
  }
  const tombstones = sessions.size === 0 ? [] : await store.getTombstones([tenant], { holders: [...sessions.keys()] });
  const removals = new Map(tombstones.map((each) => [each.key, each]));
  const known = { held: new Set<ReadItem>(), removed: new Set<ReadItem>() };
  for (const [key, records] of sessions) {
    const sha256s = records.flatMap(({ packed }) => packed?.storedSha256 ?? []);
    const copies = new Map<string, number>();
    for (const stored of await intactAmong(store, tenant, key, sha256s))
      if (stored.party === party) copies.set(stored.sha256, (copies.get(stored.sha256) ?? 0) + 1);
    for (const item of records) {
      if (item.packed === undefined) continue;
      const { storedSha256, copy, receivedAt } = item.packed;
      if ((copies.get(storedSha256) ?? 0) > copy) known.held.add(item);
      else if (wentWith(removals.get(key), item, receivedAt)) known.removed.add(item);
    }
  }
  return known;
}
