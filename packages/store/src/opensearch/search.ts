import type { Tenants } from '../store.ts';
import { StoreError } from '../store-error.ts';
import type { Cluster, IndexName } from './cluster.ts';

export type Query = object;

export interface Search {
  readonly query: Query;
  readonly size?: number;
  readonly sort?: readonly (string | object)[];
  readonly search_after?: readonly unknown[];
  readonly _source?: readonly string[] | false;
  readonly docvalue_fields?: readonly string[];
  readonly track_total_hits?: boolean;
  readonly aggs?: object;
}

export interface Hit<Source> {
  readonly _id: string;
  readonly _source: Source;
  readonly fields?: Readonly<Record<string, readonly string[]>>;
}

interface Reply<Source, Aggregations> {
  readonly _scroll_id?: string;
  readonly hits: { readonly total: { readonly value: number }; readonly hits: Hit<Source>[] };
  readonly aggregations: Aggregations;
}

const PAGE = 1000;
const WHOLE = { allow_partial_search_results: false };

export const NOTHING: Query = { match_none: {} };
export const all = (...filter: readonly Query[]): Query => ({ bool: { filter } });
export const any = (should: readonly Query[]): Query => (should.length > 0 ? { bool: { should } } : NOTHING);
export const not = (query: Query): Query => ({ bool: { must_not: query } });
export const is = (field: string, value: unknown): Query => ({ term: { [field]: value } });
export const has = (field: string): Query => ({ exists: { field } });
export const among = (field: string, values: readonly string[]): Query => ({ terms: { [field]: values } });
export const inTenants = (tenants: Tenants): Query => (tenants === 'all' ? all() : among('tenant', tenants));
export const sees = (tenants: Tenants, tenant: string): boolean => tenants === 'all' || tenants.includes(tenant);

/** With no bound it holds for every document, also one without the field. */
export const range = (field: string, bounds: Partial<Record<'gt' | 'gte' | 'lt' | 'lte', number | string>>): Query =>
  Object.values(bounds).some((bound) => bound !== undefined) ? { range: { [field]: bounds } } : all();

/** Readers refresh rather than writers: it costs nothing when nothing changed, and no crash can leave a write unseen. */
const refresh = (cluster: Cluster, index: IndexName): Promise<unknown> =>
  cluster.send('POST', `/${cluster.alias(index)}/_refresh`);

/** Sees every write that was acknowledged before it. */
export async function search<Source, Aggregations = undefined>(
  cluster: Cluster,
  index: IndexName,
  body: Search,
  query: Record<string, string> = {},
): Promise<Reply<Source, Aggregations>> {
  await refresh(cluster, index);
  const path = `/${cluster.alias(index)}/_search`;
  return cluster.send('POST', path, { query: { ...WHOLE, ...query }, body: { size: 0, ...body } });
}

export const count = async (cluster: Cluster, index: IndexName, query: Query): Promise<number> =>
  (await search(cluster, index, { query, track_total_hits: true })).hits.total.value;

/** The matches of one moment, up to `limit`, a page at a time. */
export async function* scan<Source>(
  cluster: Cluster,
  index: IndexName,
  body: Search,
  limit = Number.POSITIVE_INFINITY,
): AsyncGenerator<Hit<Source>[]> {
  const paged = { sort: ['_doc'], ...body, size: Math.min(limit, PAGE) };
  const { hits } = (await search<Source>(cluster, index, paged)).hits;
  if (hits.length < PAGE || limit <= PAGE) return yield hits;

  let reply = await search<Source>(cluster, index, { ...paged, track_total_hits: true }, { scroll: '5m' });
  try {
    for (let left = Math.min(limit, reply.hits.total.value); ; ) {
      const page = reply.hits.hits.slice(0, left);
      if (page.length === 0 && left > 0) throw new StoreError('unavailable', 'OpenSearch ended a long reply early.');
      yield page;
      left -= page.length;
      if (left === 0) return;
      // Asking again after a lost reply would give the page after it.
      const next = { body: { scroll: '5m', scroll_id: reply._scroll_id }, once: true };
      reply = await cluster.send('POST', '/_search/scroll', next);
    }
  } finally {
    // It expires by itself otherwise.
    await cluster.send('DELETE', '/_search/scroll', { body: { scroll_id: reply._scroll_id } }).catch(() => {});
  }
}

export async function collect<Source>(
  cluster: Cluster,
  index: IndexName,
  body: Search,
  limit?: number,
): Promise<Source[]> {
  const sources: Source[] = [];
  for await (const page of scan<Source>(cluster, index, body, limit))
    for (const { _source } of page) sources.push(_source);
  return sources;
}

export async function deleteAll(cluster: Cluster, index: IndexName, query: Query): Promise<void> {
  await refresh(cluster, index);
  await cluster.send('POST', `/${cluster.alias(index)}/_delete_by_query`, { body: { query } });
}
