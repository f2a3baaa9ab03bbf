import type { Cluster } from './cluster.ts';
import { getMany, type Write, write } from './documents.ts';
import { emptyHead, type Head } from './heads.ts';
import { type Query, range, scan, search } from './search.ts';

interface Stray {
  readonly key: string;
  readonly tenant: string;
  /** Absent from a block of removed identities. */
  readonly receivedAt?: number;
}

/**
 * Deletes the matching blocks that no head names: those of a delivery that failed. One that is still under way finds
 * its head rewritten, and starts again with new blocks.
 */
export async function deleteStrays(cluster: Cluster, query: Query, receivedBefore: number): Promise<void> {
  for await (const page of scan(cluster, 'evidence', { query, _source: false, docvalue_fields: ['key'] })) {
    const keys = [...new Set(page.flatMap(({ fields }) => fields?.key ?? []))];
    const found = (await getMany<Head>(cluster, 'sessions', keys)).flatMap((head) => head ?? []);
    const heads = new Map(found.map((head) => [head._id, head]));
    const named = new Set(found.flatMap(({ _source }) => [..._source.blocks, ..._source.removed]));
    const unnamed = page.map(({ _id }) => _id).filter((id) => !named.has(id));
    const strays = (await getMany<Stray>(cluster, 'evidence', unnamed, ['key', 'tenant', 'receivedAt']))
      .flatMap((stray) => stray ?? [])
      .filter(({ _source }) => (_source.receivedAt ?? 0) < receivedBefore);

    const owners = new Map(strays.map(({ _source }) => [_source.key, _source.tenant]));
    const rewrites = Array.from(owners, ([key, tenant]): Write => {
      const over = heads.get(key) ?? null;
      return { index: 'sessions', id: key, source: over?._source ?? emptyHead(key, tenant), over };
    });
    const results = await write(cluster, rewrites);
    // A head that was written meanwhile may name them by now.
    const settled = new Set(rewrites.filter((_, at) => results[at]).map(({ id }) => id));
    await write(
      cluster,
      strays.flatMap(({ _id, _source }) =>
        settled.has(_source.key) ? { index: 'evidence', id: _id, source: null } : [],
      ),
    );
  }
}

/** A block's time is not indexed. Its revision is, and the oldest session that is younger gives that a bound. */
export async function deleteOldStrays(cluster: Cluster, before: number): Promise<void> {
  const { hits } = await search<Head>(cluster, 'sessions', {
    query: range('receivedAt', { gte: before }),
    ...{ sort: ['receivedAt'], size: 1, _source: ['changedAt'] },
  });
  await deleteStrays(cluster, range('revision', { lte: hits.hits[0]?._source.changedAt }), before);
}
