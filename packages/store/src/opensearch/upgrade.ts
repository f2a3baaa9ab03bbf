import { StoreError } from '../store-error.ts';
import { aliasOf, type Cluster, type IndexName, unless } from './cluster.ts';
import { change, slices } from './documents.ts';
import { type Fields, INDICES, type Layout, type Migration } from './layout.ts';
import { locked } from './lock.ts';
import { findStore, type StoreDocument } from './schema.ts';
import { all, type Query, scan } from './search.ts';

interface Mapping {
  readonly properties?: Fields;
  /** Fields that are mapped, while documents from before may hold them unindexed. */
  readonly _meta?: { readonly unindexed?: readonly string[] };
}

/** A document can be a megabyte. */
const CHANGED_AT_ONCE = 100;

/** Changes every document that matches and, given `holding`, has one of those fields. `null` leaves one as it is. */
export async function changeAll<Source extends object>(
  cluster: Cluster,
  index: IndexName,
  query: Query,
  changed: (source: Source, id: string) => Source | null,
  holding?: string[],
): Promise<void> {
  for await (const page of scan<object>(cluster, index, { query, _source: holding ?? false })) {
    const ids = page.filter(({ _source }) => !holding || Object.keys(_source).length > 0).map(({ _id }) => _id);
    for (const some of slices(ids, CHANGED_AT_ONCE)) await change(cluster, index, some, changed);
  }
}

/** What follows such a change relies on every node having it. */
async function onEveryNode(cluster: Cluster, method: string, path: string, body: object): Promise<void> {
  if (!(await cluster.send<{ acknowledged: boolean }>(method, path, { body })).acknowledged)
    throw new StoreError('unavailable', "Part of the store's OpenSearch cluster did not answer.");
}

/** Takes the indices from under consoles of the format before, which would go on writing documents of their own shape. */
async function moveAliases(cluster: Cluster): Promise<void> {
  const actions: object[] = [];
  for (const name of INDICES) {
    const [old, alias] = [aliasOf(cluster.settings, name, cluster.format - 1), cluster.alias(name)];
    if (old === alias) continue;
    const found = await cluster.send<object>('GET', `/${old}/_alias`).catch(unless('index_not_found_exception'));
    for (const index of Object.keys(found ?? {}))
      actions.push({ add: { index, alias } }, { remove: { index, alias: old } });
  }
  if (actions.length > 0) await onEveryNode(cluster, 'POST', '/_aliases', { actions });
}

/** The version is raised first, so that no earlier release opens a store that is half changed. */
async function migrate(cluster: Cluster, migration: Migration): Promise<void> {
  const { format } = cluster;
  const note = (changed: (stored: StoreDocument) => StoreDocument | null): Promise<void> =>
    change(cluster, 'meta', ['store'], changed);
  await note((stored) => (stored.format < format ? { ...stored, format, upgrading: true } : null));
  await moveAliases(cluster);
  await migration(cluster);
  await note((stored) => (stored.format === format ? { ...stored, upgrading: undefined } : null));
}

const pathsOf = (fields: Fields = {}): string[] =>
  Object.entries(fields).flatMap(([name, field]) =>
    'properties' in field ? pathsOf(field.properties).map((path) => `${name}.${path}`) : name,
  );

/** None for a lost index, which fails whatever uses it. */
async function unindexedIn(cluster: Cluster, index: IndexName, fields: Fields): Promise<string[]> {
  const reply = await cluster
    .send<Record<string, { mappings: Mapping }>>('GET', `/${cluster.alias(index)}/_mapping`)
    .catch(unless('index_not_found_exception'));
  return Object.values(reply ?? {}).flatMap(({ mappings: { properties, _meta } }) => {
    const mapped = new Set(pathsOf(properties));
    return [...(_meta?.unindexed ?? []), ...pathsOf(fields).filter((path) => !mapped.has(path))];
  });
}

/** OpenSearch indexes a document only when it is written, so those that hold a new field are written again. */
async function addFields(cluster: Cluster, index: IndexName, properties: Fields): Promise<void> {
  const unindexed = await unindexedIn(cluster, index, properties);
  if (unindexed.length === 0) return;
  const map = (mapping: Mapping): Promise<void> =>
    onEveryNode(cluster, 'PUT', `/${cluster.alias(index)}/_mapping`, mapping);
  await map({ properties, _meta: { unindexed } });
  await changeAll(cluster, index, all(), (source) => source, unindexed);
  await map({ _meta: { unindexed: [] } });
}

const wholeFormat = ({ format, upgrading }: StoreDocument): number => (upgrading ? format - 1 : format);

/** Brings a store to this release's layout. Consoles that start together wait for the one that does it. */
export async function upgrade(cluster: Cluster, found: StoreDocument, { fields, migrations }: Layout): Promise<void> {
  const lacking = async (): Promise<string[]> =>
    (await Promise.all(INDICES.map((index) => unindexedIn(cluster, index, fields[index])))).flat();
  if (wholeFormat(found) === cluster.format && (await lacking()).length === 0) return;
  await locked(cluster, 'upgrade', async () => {
    // Read again under the lock: another console may have upgraded meanwhile.
    const from = wholeFormat((await findStore(cluster)) ?? found);
    for (const [at, migration] of migrations.slice(from - 1).entries())
      await migrate(cluster.inFormat(from + at + 1), migration);
    for (const index of INDICES) await addFields(cluster, index, fields[index]);
  });
}
