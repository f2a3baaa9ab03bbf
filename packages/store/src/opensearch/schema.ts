import { randomBytes } from 'node:crypto';
import { refuseNewer, StoreError } from '../store-error.ts';
import { type Cluster, type IndexName, unless } from './cluster.ts';
import { getOne, write } from './documents.ts';
import { type Fields, INDICES, type Layout } from './layout.ts';
import { all, search } from './search.ts';

export interface StoreDocument {
  readonly format: number;
  /** Set until the migration to that format has finished. */
  readonly upgrading?: boolean;
  /** Hex. */
  readonly identityKey: string;
  /** Set until the copy of an embedded store into this one has been checked. */
  readonly migrating?: boolean;
}

const SHARDED: readonly IndexName[] = ['sessions', 'evidence', 'queue', 'parts'];

const nameOf = ({ settings }: Cluster, index: IndexName): string => `${settings.prefix}-${index}-1`;

/** Waits, since another console may have made the index a moment ago. */
const started = (cluster: Cluster, name: string): Promise<unknown> =>
  cluster.send('GET', `/_cluster/health/${name}`, {
    query: { wait_for_status: 'yellow', wait_for_active_shards: 1, timeout: '60s' },
  });

/** Leaves one that is there already. */
async function createIndex(cluster: Cluster, index: IndexName, properties: Fields): Promise<void> {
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
  const mappings = { dynamic: false, date_detection: false, properties };
  const body = { settings, mappings, aliases: { [cluster.alias(index)]: {} } };
  await cluster.send('PUT', `/${nameOf(cluster, index)}`, { body }).catch(unless('resource_already_exists_exception'));
  await started(cluster, nameOf(cluster, index));
}

/** `undefined` if there is no store under the prefix. One from a newer release is refused. */
export async function findStore(cluster: Cluster): Promise<StoreDocument | undefined> {
  const path = `/${cluster.alias('meta')}/_alias`;
  if (!(await cluster.send('GET', path).catch(unless('index_not_found_exception')))) return undefined;
  await started(cluster, cluster.alias('meta'));
  const found = (await getOne<StoreDocument>(cluster, 'meta', 'store'))?._source;
  if (found) refuseNewer(found.format, cluster.format);
  return found;
}

/** Shards that another console has only just made may not answer yet, and are empty. */
async function holdsSessions(cluster: Cluster): Promise<boolean> {
  // By its name, since the alias depends on the format.
  const named: Cluster = { ...cluster, alias: (index) => nameOf(cluster, index) };
  const { hits } = await search(named, 'sessions', { query: all() }, { allow_partial_search_results: 'true' });
  return hits.total.value > 0;
}

/**
 * Its document comes last and only once, so consoles that start together agree, and a lost index is never remade empty.
 * Every release makes format 1 and upgrades it, so that one can finish what another began.
 */
export async function ensureStore(
  cluster: Cluster,
  { fields }: Layout,
  given?: Partial<StoreDocument>,
): Promise<StoreDocument> {
  const found = await findStore(cluster);
  if (found) return found;
  const create = (index: IndexName): Promise<void> => createIndex(cluster.inFormat(1), index, fields[index]);
  await create('sessions');
  // With a new key and revisions that start again, the old records would all be taken a second time.
  if ((await holdsSessions(cluster)) && !(await findStore(cluster)))
    throw new StoreError(
      'damaged',
      `The store holds sessions, but ${cluster.alias('meta')} is missing or empty. Restore it from a snapshot.`,
    );
  await Promise.all(INDICES.map(create));
  const source: StoreDocument = { format: 1, identityKey: randomBytes(32).toString('hex'), ...given };
  await write(cluster, [{ index: 'meta', id: 'store', source, over: null }]);
  return (await findStore(cluster)) as StoreDocument;
}
