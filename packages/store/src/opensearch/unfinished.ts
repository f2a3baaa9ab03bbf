import { summed } from '../parcels.ts';
import { type Loss, withLoss } from '../tombstone.ts';
import type { Cluster } from './cluster.ts';
import { change, getMany, nextRevision, type Write, write } from './documents.ts';
import type { Head, Unfinished } from './heads.ts';
import type { AuditState } from './rollup-fields.ts';
import { collect, has } from './search.ts';
import { idDigest } from './text.ts';
import type { Row } from './write-queue.ts';

export const digestOfId = (head: Head): string => idDigest(JSON.parse(head.id ?? '""'));

export async function spansOf(cluster: Cluster, keys: readonly string[]): Promise<Map<string, Row['audit']>> {
  const rows = await getMany<Row>(cluster, 'queue', keys, ['audit.first', 'audit.last']);
  return new Map(keys.map((key, at) => [key, rows[at]?._source.audit]));
}

export const losing = (head: Head, loss: Loss, span: Row['audit'], revision: number): Head['tombstone'] => ({
  ...withLoss(head.tombstone, digestOfId(head), loss, span),
  revision,
});

/**
 * Until the session is analysed again its row would count the records as well as its tombstone does. Nor may an
 * earlier state of it, which is its first so many records, reach into those that are yet to come.
 */
function shrunk(row: Row & { readonly shrunkAt?: number }, loss: Loss, revision: number): typeof row | null {
  if (Math.max(row.revision, row.shrunkAt ?? 0) >= revision) return null;
  const summary = JSON.parse(row.summary);
  const recordCount = Math.max(0, summary.recordCount - loss.records);
  const states = (JSON.parse(row.history?.json ?? '[]') as AuditState[]).map(
    ([since, records, ...span]): AuditState => [since, Math.min(records, recordCount), ...span],
  );
  const history = row.history && { ...row.history, json: JSON.stringify(states) };
  return { ...row, summary: JSON.stringify({ ...summary, recordCount }), history, shrunkAt: revision };
}

async function finish(cluster: Cluster, revision: number, parts: readonly Unfinished[]): Promise<void> {
  const losses = summed(parts.flatMap((part) => part.losses));
  const keys = [...losses.keys()];
  const staying = (await getMany<Head>(cluster, 'sessions', keys, ['id'])).flatMap((head) =>
    head?._source.id === undefined ? [] : head._id,
  );
  if (staying.length > 0) {
    await change<Row>(cluster, 'queue', staying, (row, key) => shrunk(row, losses.get(key) as Loss, revision));
    const spans = await spansOf(cluster, staying);
    const now = await nextRevision(cluster);
    // The sessions whose own head the removal did not get to write.
    await change<Head>(cluster, 'sessions', staying, (head, key) => {
      if ((head.tombstone?.revision ?? 0) >= revision) return null;
      const changedAt = Math.max(now, head.changedAt);
      const tombstone = losing(head, losses.get(key) as Loss, spans.get(key), revision);
      return { ...head, tombstone, changedAt, dirtySince: changedAt, notBefore: 0 };
    });
  }
  await write(
    cluster,
    parts.flatMap(({ blocks }) => blocks.map((id): Write => ({ index: 'evidence', id, source: null }))),
  );
}

/** Does what removals have left to do, also after a crash. Each step can be repeated. Needs the queue's lock. */
export async function finishRemovals(cluster: Cluster): Promise<void> {
  const query = has('unfinished.revision');
  const heads = await collect<Required<Head>>(cluster, 'sessions', { query, _source: ['key', 'unfinished'] });
  const parts = heads.map(({ unfinished }) => unfinished);
  for (const revision of [...new Set(parts.map((part) => part.revision))].sort((a, b) => a - b))
    await finish(
      cluster,
      revision,
      parts.filter((part) => part.revision === revision),
    );
  const done = new Map(heads.map(({ key, unfinished }) => [key, unfinished.revision]));
  await change<Head>(cluster, 'sessions', [...done.keys()], (head, key) =>
    head.unfinished?.revision === done.get(key) ? { ...head, unfinished: undefined } : null,
  );
}
