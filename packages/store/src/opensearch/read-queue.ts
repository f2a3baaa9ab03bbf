import type { QueueItem } from '@acs/model';
import { decodeCursor, encodeCursor } from '../queue-order.ts';
import type { IndexStamp, IndexStore, Tenants } from '../store.ts';
import { StoreError } from '../store-error.ts';
import type { Cluster } from './cluster.ts';
import { getMany } from './documents.ts';
import { collect, inTenants, range, search, sees } from './search.ts';
import type { Selector } from './select.ts';
import { unpack } from './text.ts';
import { type Row, wholeRevision } from './write-queue.ts';

type QueueReader = Pick<IndexStore, 'indexStamp' | 'listSessions' | 'listKeys' | 'getSessions' | 'readParts'>;

const WORST_FIRST = [{ priority: 'desc' }, { startedMs: 'desc' }, { key: 'desc' }];
const ITEM = ['key', 'tenant', 'revision', 'error', 'summary'];

const toItem = ({ key, tenant, revision, error, summary }: Row): QueueItem => ({
  ...JSON.parse(summary),
  ...{ key, tenant, revision },
  analysisError: JSON.parse(error),
});

function* unpacked(bodies: readonly string[]): Generator<string> {
  for (const body of bodies) yield unpack(body);
}

export function queueReader(cluster: Cluster, { select }: Selector): QueueReader {
  async function indexStamp(tenants: Tenants): Promise<IndexStamp> {
    const filter = range('revision', { lte: await wholeRevision(cluster) });
    const { hits, aggregations } = await search<never, { whole: { latest: { value: number | null } } }>(
      cluster,
      'queue',
      {
        query: inTenants(tenants),
        track_total_hits: true,
        aggs: { whole: { filter, aggs: { latest: { max: { field: 'revision' } } } } },
      },
    );
    return { revision: aggregations.whole.latest.value ?? 0, count: hits.total.value };
  }

  const rowsOf = async (tenants: Tenants, keys: readonly string[], field: keyof Row): Promise<Row[]> =>
    (await getMany<Row>(cluster, 'queue', [...new Set(keys)].filter(Boolean), [...ITEM, field]))
      .flatMap((found) => found?._source ?? [])
      .filter(({ tenant }) => sees(tenants, tenant));

  return {
    indexStamp,
    async listSessions(tenants, { filter, limit, cursor }) {
      const after = cursor ? decodeCursor(cursor) : undefined;
      const { revision } = await indexStamp(tenants);
      const { hits } = await search<Row>(cluster, 'queue', {
        query: await select(tenants, filter),
        ...{ sort: WORST_FIRST, search_after: after, size: limit + 1, track_total_hits: true },
        _source: [...ITEM, 'priority', 'startedMs'],
      });
      const rows = hits.hits.map(({ _source }) => _source);
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      return {
        items: rows.slice(0, limit).map(toItem),
        total: hits.total.value,
        nextCursor: last ? encodeCursor([last.priority, last.startedMs, last.key]) : null,
        revision,
      };
    },
    async listKeys(tenants, filter) {
      const body = { query: await select(tenants, filter), sort: WORST_FIRST, _source: ['key'] };
      return (await collect<Row>(cluster, 'queue', body)).map(({ key }) => key);
    },
    getSessions: async (tenants, keys) =>
      (await rowsOf(tenants, keys, 'outline')).map((row) => ({ item: toItem(row), outline: JSON.parse(row.outline) })),
    async readParts(tenants, key) {
      // A part goes only after its row has, so a missing one means that there is a newer row.
      for (let tried: number | undefined; ; ) {
        const [row] = await rowsOf(tenants, [key], 'parts');
        if (row === undefined) return null;
        if (row.revision === tried) throw new StoreError('damaged', 'Part of an analysis is missing from the store.');
        tried = row.revision;
        const ids = (row.parts ?? []).map(({ id }) => id);
        const bodies = (await getMany<{ body: string }>(cluster, 'parts', ids)).flatMap((p) => p?._source.body ?? []);
        if (bodies.length === ids.length) return { item: toItem(row), parts: unpacked(bodies) };
      }
    },
  };
}
