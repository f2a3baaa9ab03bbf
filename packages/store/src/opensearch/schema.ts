import { randomBytes } from 'node:crypto';
import { isListedField, SEARCH_FIELDS } from '@acs/model';
import { StoreError } from '../store-error.ts';
import { type Cluster, type IndexName, Refusal } from './cluster.ts';
import { getOne, write } from './documents.ts';
import { all, search } from './search.ts';

const FORMAT = 1;

export interface StoreDocument {
  readonly format: number;
  /** Hex. */
  readonly identityKey: string;
  /** Set until a migration into the store has been checked. */
  readonly migrating?: boolean;
}

const keyword = { type: 'keyword' };
const unlisted = { type: 'keyword', doc_values: false };
const long = { type: 'long' };
const owned = { key: keyword, tenant: keyword };
const span = { properties: { first: long, last: long } };
const terms = Object.fromEntries(SEARCH_FIELDS.map((field) => [field, isListedField(field) ? keyword : unlisted]));

/** Only these are indexed. Trace text is never a field's name, and elsewhere in a document it is JSON in a string. */
const FIELDS: Record<IndexName, object> = {
  meta: {},
  sessions: {
    ...owned,
    ...{ recordCount: long, receivedAt: long, dirtySince: long, notBefore: long, rules: keyword, purgeBefore: long },
    tombstone: { properties: { idDigest: keyword, removedAt: long, ...span.properties } },
  },
  evidence: { ...owned, revision: long, isRemoved: { type: 'boolean' } },
  queue: {
    ...owned,
    ...{ priority: long, severity: long, failures: long, startedMs: long, revision: long },
    ...{ terms: { properties: terms }, longFields: keyword, health: span, audit: span },
  },
  parts: { ...owned, revision: long },
  work: { tenant: keyword, kind: keyword, version: long, markedAt: long, markedKeys: keyword },
  log: { seq: long, at: long, actor: keyword, action: keyword, tenants: keyword, tenantCount: long, sessions: keyword },
};

export const INDICES = Object.keys(FIELDS) as IndexName[];
const SHARDED: readonly IndexName[] = ['sessions', 'evidence', 'queue', 'parts'];

const unless =
  (type: string) =>
  (error: unknown): undefined => {
    if (!(error instanceof Refusal && error.type === type)) throw error;
  };

async function createIndex(cluster: Cluster, index: IndexName): Promise<void> {
  const { shards, replicas } = cluster.settings;
  const settings = {
    number_of_shards: SHARDED.includes(index) ? shards : 1,
    auto_expand_replicas: `0-${replicas}`,
    // A cluster's own defaults may differ, and these two are what makes a write durable and a read current.
    'translog.durability': 'request',
    'replication.type': 'DOCUMENT',
    codec: index === 'evidence' || index === 'parts' ? 'best_compression' : 'default',
    max_terms_count: 10_000_000,
  };
  const mappings = { dynamic: false, date_detection: false, properties: FIELDS[index] };
  const body = { settings, mappings, aliases: { [cluster.alias(index)]: {} } };
  await cluster
    .send('PUT', `/${cluster.alias(index)}-${FORMAT}`, { body })
    .catch(unless('resource_already_exists_exception'));
}

/** Waits, since another console may have made the index a moment ago. */
const started = (cluster: Cluster, index: IndexName): Promise<unknown> =>
  cluster.send('GET', `/_cluster/health/${cluster.alias(index)}`, {
    query: { wait_for_status: 'yellow', wait_for_active_shards: 1, timeout: '60s' },
  });

/** `undefined` if there is no store under the prefix. One from a newer release is refused. */
export async function findStore(cluster: Cluster): Promise<StoreDocument | undefined> {
  const path = `/${cluster.alias('meta')}/_alias`;
  if (!(await cluster.send('GET', path).catch(unless('index_not_found_exception')))) return undefined;
  await started(cluster, 'meta');
  const found = (await getOne<StoreDocument>(cluster, 'meta', 'store'))?._source;
  if (found === undefined || found.format <= FORMAT) return found;
  throw new StoreError(
    'too_new',
    `The store has format version ${found.format} and this release reads up to ${FORMAT}. It was left untouched: upgrade ACS Console.`,
  );
}

/** Shards that another console has only just made may not answer yet, and are empty. */
async function holdsSessions(cluster: Cluster): Promise<boolean> {
  const { hits } = await search(cluster, 'sessions', { query: all() }, { allow_partial_search_results: 'true' });
  return hits.total.value > 0;
}

/** Its document comes last and only once, so consoles that start together agree, and a lost index is never remade empty. */
export async function ensureStore(cluster: Cluster, given?: Partial<StoreDocument>): Promise<StoreDocument> {
  const found = await findStore(cluster);
  if (found) return found;
  const create = (index: IndexName): Promise<unknown> =>
    createIndex(cluster, index).then(() => started(cluster, index));
  await create('sessions');
  // With a new key and revisions that start again, the old records would all be taken a second time.
  if ((await holdsSessions(cluster)) && !(await findStore(cluster)))
    throw new StoreError(
      'damaged',
      `The store holds sessions, but ${cluster.alias('meta')} is missing or empty. Restore it from a snapshot.`,
    );
  await Promise.all(INDICES.map(create));
  const source: StoreDocument = { format: FORMAT, identityKey: randomBytes(32).toString('hex'), ...given };
  await write(cluster, [{ index: 'meta', id: 'store', source, over: null }]);
  return (await findStore(cluster)) as StoreDocument;
}
