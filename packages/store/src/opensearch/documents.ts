import { randomBytes } from 'node:crypto';
import { refuseNewer } from '../store-error.ts';
import { type Cluster, type IndexName, Refusal } from './cluster.ts';

export interface Found<Source> {
  readonly _id: string;
  readonly _source: Source;
  readonly _version: number;
  readonly _seq_no: number;
  readonly _primary_term: number;
}

export interface Write {
  readonly index: IndexName;
  readonly id: string;
  /** `null` deletes. */
  readonly source: object | null;
  /** Write only over this state of the document; `null`: only if there is none. */
  readonly over?: Pick<Found<unknown>, '_seq_no' | '_primary_term'> | null;
}

type Failure = { readonly error?: { readonly type: string } };
type Written = Omit<Found<unknown>, '_source'>;
type Item = Written & Failure & { readonly status: number };

const BULK_CHARACTERS = 8 << 20;
const GET_IDS = 1000;

export const newId = (): string => randomBytes(9).toString('base64url');

export function* slices<T>(all: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < all.length; start += size) yield all.slice(start, start + size);
}

/** The latest state of each, whatever was refreshed, from the primary: a copy may lag behind what a search has shown. */
export async function getMany<Source>(
  cluster: Cluster,
  index: IndexName,
  all: readonly string[],
  fields?: readonly string[],
): Promise<(Found<Source> | undefined)[]> {
  const found: (Found<Source> | undefined)[] = [];
  const query = { preference: '_primary', ...(fields && { _source_includes: fields.join() }) };
  for (const ids of slices(all, GET_IDS)) {
    type Reply = { docs: (Found<Source> & Failure & { found: boolean })[] };
    const { docs } = await cluster.send<Reply>('POST', `/${cluster.alias(index)}/_mget`, { query, body: { ids } });
    for (const doc of docs) {
      if (doc.error) throw new Refusal(503, doc.error.type);
      found.push(doc.found ? doc : undefined);
    }
  }
  return found;
}

export const getOne = async <Source>(
  cluster: Cluster,
  index: IndexName,
  id: string,
): Promise<Found<Source> | undefined> => (await getMany<Source>(cluster, index, [id]))[0];

function linesOf(cluster: Cluster, { index, id, source, over }: Write): string {
  const check = over && { if_seq_no: over._seq_no, if_primary_term: over._primary_term };
  const target = { _index: cluster.alias(index), _id: id, ...check };
  if (source === null) return `${JSON.stringify({ delete: target })}\n`;
  return `${JSON.stringify({ [over === null ? 'create' : 'index']: target })}\n${JSON.stringify(source)}\n`;
}

/**
 * Resolves once every copy in service has the writes on disk. `null` stands for a failed `over`, which can also mean
 * that the write was applied and then sent again: a caller for whom that matters reads the document.
 */
export async function write(cluster: Cluster, writes: readonly Write[]): Promise<(Written | null)[]> {
  const results: (Written | null)[] = [];
  let lines = '';
  for (const [at, each] of writes.entries()) {
    lines += linesOf(cluster, each);
    if (lines.length < BULK_CHARACTERS && at < writes.length - 1) continue;
    // Without the alias, a deleted index would come back empty and with guessed mappings.
    const query = { require_alias: true };
    const { items } = await cluster.send<{ items: Record<string, Item>[] }>('POST', '/_bulk', { query, lines });
    for (const item of items.flatMap((wrapped) => Object.values(wrapped))) {
      if (item.error && item.status !== 409) throw new Refusal(item.status, item.error.type);
      results.push(item.error ? null : item);
    }
    lines = '';
  }
  if (results.length !== writes.length) throw new Refusal(502, 'an incomplete reply');
  return results;
}

/** Changes each document from its latest state, again if another writer came between. `null` leaves it. */
export async function change<Source extends object>(
  cluster: Cluster,
  index: IndexName,
  ids: readonly string[],
  changed: (source: Source, id: string) => Source | null,
): Promise<void> {
  for (let rest = ids; rest.length > 0; ) {
    const writes = (await getMany<Source>(cluster, index, rest)).flatMap((over): Write[] => {
      const source = over && changed(over._source, over._id);
      return over && source ? [{ index, id: over._id, source, over }] : [];
    });
    const results = await write(cluster, writes);
    rest = writes.filter((_, at) => results[at] === null).map(({ id }) => id);
  }
}

/** The store's revision is the version of one document, which OpenSearch raises with each write to it. */
export const nextRevision = async (cluster: Cluster): Promise<number> =>
  ((await write(cluster, [{ index: 'meta', id: 'revision', source: {} }]))[0] as Written)._version;

/** Fails once a newer release has upgraded the store, which is how a console that is still running comes to say so. */
export async function currentRevision(cluster: Cluster): Promise<number> {
  const [revision, store] = await getMany<{ format: number }>(cluster, 'meta', ['revision', 'store'], ['format']);
  if (store) refuseNewer(store._source.format, cluster.format);
  return revision?._version ?? 0;
}
