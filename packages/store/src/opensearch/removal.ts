import type { Removal } from '../retention-store.ts';
import { removedBlocksOf, type StoredBlock } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { change, type Found, getMany, nextRevision, slices, type Write, write } from './documents.ts';
import { emptyHead, type Head, type StoredTombstone } from './heads.ts';
import { locked } from './lock.ts';
import { underNotice } from './removal-notice.ts';
import { all, any, collect, deleteAll, has, is, not, type Query, range } from './search.ts';
import { deleteStrays } from './strays.ts';
import { idDigest } from './text.ts';
import type { Row } from './write-queue.ts';

/** Few enough for the clauses that one query may have. */
const PURGE_SESSIONS = 100;

const headsOf = async (cluster: Cluster, keys: readonly string[]): Promise<Found<Head>[]> =>
  (await getMany<Head>(cluster, 'sessions', keys)).flatMap((found) => found ?? []);

/**
 * Deletes what emptied heads have left behind, also after an earlier run that was cut short. It goes by revision, which
 * takes blocks that a crash left unnamed and spares those of a delivery under way. Needs the queue's lock.
 */
export async function purge(cluster: Cluster): Promise<void> {
  const body = { query: has('purgeBefore'), _source: ['key', 'purgeBefore', 'tombstone'] };
  for (const heads of slices(await collect<Head>(cluster, 'sessions', body), PURGE_SESSIONS)) {
    const left = ({ key, purgeBefore, tombstone }: Head): Query =>
      all(is('key', key), range('revision', { lt: purgeBefore }), ...(tombstone ? [not(is('isRemoved', true))] : []));
    for (const index of ['queue', 'parts', 'evidence'] as const) await deleteAll(cluster, index, any(heads.map(left)));
    const keys = heads.map(({ key }) => key);
    await change<Head>(cluster, 'sessions', keys, (head) => ({ ...head, purgeBefore: undefined }));
  }
  await nextRevision(cluster);
}

export const removeTenant = (cluster: Cluster, tenant: string): Promise<void> =>
  locked(cluster, 'queue', async () => {
    const query = is('tenant', tenant);
    let keys = (await collect<Head>(cluster, 'sessions', { query, _source: ['key'] })).map(({ key }) => key);
    while (keys.length > 0) {
      const heads = await headsOf(cluster, keys);
      const purgeBefore = await nextRevision(cluster);
      const emptied = (over: Found<Head>): Write => ({
        ...{ index: 'sessions', id: over._id, over },
        source: { ...emptyHead(over._id, tenant), purgeBefore },
      });
      const results = await write(cluster, heads.map(emptied));
      keys = heads.filter((_, at) => results[at] === null).map(({ _id }) => _id);
    }
    await deleteAll(cluster, 'work', query);
    await purge(cluster);
    await deleteStrays(cluster, query, Number.POSITIVE_INFINITY);
  });

function tombstoneOf(head: Head, audit: Row['audit'], { at, maxAgeMs }: Removal): StoredTombstone {
  const [first, last] = [audit?.first ?? Number.MIN_SAFE_INTEGER, audit?.last ?? Number.MAX_SAFE_INTEGER];
  return {
    idDigest: idDigest(JSON.parse(head.id ?? '""')),
    ...{ removedAt: at, lastReceivedAt: head.receivedAt, maxAgeMs },
    records: head.recordCount + (head.tombstone?.records ?? 0),
    first: Math.min(first, head.tombstone?.first ?? first),
    last: Math.max(last, head.tombstone?.last ?? last),
  };
}

async function prepareBurial(cluster: Cluster, removal: Removal): Promise<() => Promise<string[]>> {
  const { tenant, at, maxAgeMs } = removal;
  const heads = (await headsOf(cluster, removal.keys)).filter(
    ({ _source: head }) => head.tenant === tenant && head.recordCount > 0 && head.receivedAt < at - maxAgeMs,
  );
  const keys = heads.map(({ _id }) => _id);
  const rows = await getMany<Row>(cluster, 'queue', keys, ['audit.first', 'audit.last']);
  const purgeBefore = await nextRevision(cluster);
  const [kept, buried]: [Write[], Write[]] = [[], []];
  for (const [index, over] of heads.entries()) {
    const { _id: key, _source: head } = over;
    // A lost block must not keep the rest from going.
    const blocks = await getMany<StoredBlock>(cluster, 'evidence', head.blocks, ['identities']);
    const identities = removedBlocksOf(
      head,
      purgeBefore,
      blocks.flatMap((block) => block?._source.identities ?? []),
    );
    const tombstone = tombstoneOf(head, rows[index]?._source.audit, removal);
    const removed = [...head.removed, ...identities.map(({ id }) => id)];
    for (const block of identities) kept.push(block);
    const source: Head = { ...emptyHead(key, tenant), tombstone, removed, purgeBefore };
    buried.push({ index: 'sessions', id: key, source, over });
  }
  return async () => {
    await write(cluster, kept);
    // A session whose head was written meanwhile is spared.
    await write(cluster, buried);
    return (await headsOf(cluster, keys))
      .filter(({ _source }) => _source.purgeBefore === purgeBefore)
      .map(({ _id }) => _id);
  };
}

export const removeSessions = (cluster: Cluster, removal: Removal): Promise<string[] | null> =>
  locked(cluster, 'queue', async () => {
    const gone = await underNotice(cluster, removal, () => prepareBurial(cluster, removal));
    await purge(cluster);
    return gone;
  });
