import { LRUCache } from 'lru-cache';
import { bySession } from '../by-session.ts';
import { sessionKey } from '../session-key.ts';
import type { Appended, Delivery, NewRecord } from '../store.ts';
import { blocksOf, missing, type StoredBlock } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { type Found, getMany, nextRevision, type Write, write } from './documents.ts';
import { emptyHead, type Head } from './heads.ts';
import { type Identities, repair } from './repair.ts';

interface Plan extends Omit<Appended, 'repaired'> {
  readonly blocks: readonly Write[];
  /** Absent where there is nothing to acknowledge. */
  readonly head?: Write;
}

interface Pending {
  readonly key: string;
  readonly id: string;
  readonly records: readonly NewRecord[];
  /** The last try, whose head met another writer's. */
  readonly tried?: Plan;
}

const CACHED_IDENTITIES = 500_000;

const namedBy = ({ blocks, removed }: Head): string[] => [...blocks, ...removed];

function plan(
  delivery: Delivery,
  { key, id, records }: Pending,
  over: Found<Head> | undefined,
  identities: Identities,
  revision: number,
): Plan {
  const head = over?._source ?? emptyHead(key, delivery.tenant);
  const fresh = new Map<string, NewRecord>();
  for (const record of records) if (!fresh.has(record.identity)) fresh.set(record.identity, record);
  const take = (blocks: readonly string[]): Set<string> =>
    new Set(blocks.flatMap((block) => identities.get(block)?.filter((identity) => fresh.delete(identity)) ?? []));
  const removed = take(head.removed);
  const repeats = take(head.blocks);
  const turnedAway = records.filter(({ identity }) => removed.has(identity)).length;
  const blocks = blocksOf(head, revision, delivery, [...fresh.values()]);
  const grown: Head = {
    ...head,
    id: JSON.stringify(id),
    blocks: [...head.blocks, ...blocks.map((block) => block.id)],
    recordCount: head.recordCount + fresh.size,
    receivedAt: Math.max(head.receivedAt, delivery.receivedAt),
    changedAt: revision,
    dirtySince: head.dirtySince ?? revision,
  };
  // Repeats rewrite the head as it is: what was read of it may not have reached the other copies yet.
  const source = fresh.size > 0 ? grown : repeats.size > 0 && head;
  const commit = source ? ({ index: 'sessions', id: key, source, over: over ?? null } as const) : undefined;
  return { added: fresh.size, turnedAway, blocks, head: commit };
}

export function createAppend(cluster: Cluster): (delivery: Delivery) => Promise<Appended> {
  const cache = new LRUCache<string, readonly string[]>({
    maxSize: CACHED_IDENTITIES,
    sizeCalculation: ({ length }) => length + 1,
  });
  const latest = new Map<string, Promise<unknown>>();

  async function identitiesOf(heads: readonly Head[]): Promise<Identities> {
    const identities = new Map<string, readonly string[]>();
    const unread: string[] = [];
    for (const id of heads.flatMap(namedBy)) {
      const cached = cache.get(id);
      if (cached) identities.set(id, cached);
      else unread.push(id);
    }
    for (const block of await getMany<StoredBlock>(cluster, 'evidence', unread, ['identities'])) {
      if (block === undefined) continue;
      identities.set(block._id, block._source.identities);
      cache.set(block._id, block._source.identities);
    }
    return identities;
  }

  async function commit(delivery: Delivery, sessions: readonly Pending[]): Promise<Appended> {
    const total = { added: 0, turnedAway: 0, repaired: 0 };
    for (let pending = sessions; pending.length > 0; ) {
      const keys = pending.map(({ key }) => key);
      const heads = await getMany<Head>(cluster, 'sessions', keys);
      // After the heads were read, so that a session's revisions only grow.
      const revision = await nextRevision(cluster);
      const identities = await identitiesOf(heads.flatMap((head) => head?._source ?? []));
      const delivered = pending.flatMap(({ records }, at) => (heads[at] ? { head: heads[at]._source, records } : []));
      const repaired = await repair(cluster, delivery, delivered, identities);
      total.repaired += repaired;
      // It has changed the heads.
      if (repaired > 0) continue;
      const orphans: Write[] = [];
      const tries = pending.map((session, at) => {
        const next = plan(delivery, session, heads[at], identities, revision);
        const blocks = session.tried?.blocks ?? [];
        // A write that was applied and then sent again looks like a conflict.
        if (blocks[0] && identities.has(blocks[0].id)) total.added += session.tried?.added ?? 0;
        else for (const { index, id } of blocks) orphans.push({ index, id, source: null });
        return { ...session, tried: next };
      });
      for (const [at, { key, tried }] of tries.entries()) {
        // What looks new may be a record of a lost block.
        const lost = tried.added > 0 && heads[at] && namedBy(heads[at]._source).find((id) => !identities.has(id));
        if (lost) throw await missing(cluster, key, lost);
      }
      await write(cluster, [...orphans, ...tries.flatMap(({ tried }) => tried.blocks)]);
      const commits = tries.flatMap(({ tried }) => tried.head ?? []);
      const results = await write(cluster, commits);
      const lost = new Set(commits.filter((_, at) => results[at] === null).map(({ id }) => id));
      for (const { tried } of tries.filter(({ key }) => !lost.has(key))) {
        total.added += tried.added;
        total.turnedAway += tried.turnedAway;
      }
      pending = tries.filter(({ key }) => lost.has(key));
    }
    return total;
  }

  /** Deliveries to one session take turns here, so that only other consoles cause conflicts. */
  return async (delivery) => {
    const sessions = Array.from(bySession(delivery.records), ([id, records]) => ({
      ...{ id, records },
      key: sessionKey(delivery.tenant, id),
    }));
    const done = Promise.allSettled(sessions.map(({ key }) => latest.get(key))).then(() => commit(delivery, sessions));
    for (const { key } of sessions) latest.set(key, done);
    return done.finally(() => {
      for (const { key } of sessions) if (latest.get(key) === done) latest.delete(key);
    });
  };
}
