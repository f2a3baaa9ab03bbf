import type { Evidence } from '@acs/model';
import {
  BLOCK_CHARACTERS,
  type Block,
  evidenceIn,
  holdsAny,
  lostBlock,
  mayBeLost,
  slotsOf,
  unlessGarbled,
  type Wanted,
} from '../block.ts';
import type { Delivery, NewRecord, Tenants } from '../store.ts';
import { StoreError } from '../store-error.ts';
import type { Cluster } from './cluster.ts';
import { getMany, getOne, newId, slices, type Write } from './documents.ts';
import type { Head } from './heads.ts';
import { sees } from './search.ts';
import { pack } from './text.ts';

export interface StoredBlock extends Owner {
  readonly revision: number;
  readonly origin: string;
  readonly receivedAt: number;
  readonly identities: readonly string[];
  readonly sha256s: readonly string[];
  readonly lines: readonly (number | null)[];
  readonly bodies: string;
}

type Owner = Pick<Head, 'key' | 'tenant'>;

export const READ_BLOCKS = 50;
const REMOVED_PER_BLOCK = 50_000;

const addUp = (sum: bigint, identity: string): bigint => sum ^ BigInt(`0x${identity.slice(0, 16)}`);

/** It ends with a checksum of the identities, so the head that names a lost block can still tell its records. */
export const blockId = (identities: readonly string[]): string =>
  `${newId()}.${identities.reduce(addUp, 0n).toString(16)}`;

/** The run among the identities that the block held, if it is there whole. */
export function identitiesAmong(id: string, identities: readonly string[]): readonly string[] {
  const [, checksum] = id.split('.');
  if (checksum === undefined) return [];
  const starts = new Map<bigint, number>();
  let sum = 0n;
  for (const [at, identity] of identities.entries()) {
    starts.set(addUp(sum, checksum), at);
    sum = addUp(sum, identity);
    if (starts.has(sum)) return identities.slice(starts.get(sum), at + 1);
  }
  return [];
}

export const storedBlock = (
  { key, tenant }: Owner,
  revision: number,
  { origin, receivedAt, records }: Block,
  identities: readonly string[],
): StoredBlock => ({
  ...{ key, tenant, revision, receivedAt, identities },
  origin: JSON.stringify([origin.source, origin.file, origin.party]),
  sha256s: records.map((record) => record.sha256),
  lines: records.map((record) => record.line),
  bodies: pack(records.map((record) => record.body).join('\n')),
});

export function blocksOf(
  owner: Owner,
  revision: number,
  { origin, receivedAt }: Pick<Delivery, 'origin' | 'receivedAt'>,
  records: readonly Omit<NewRecord, 'sessionId'>[],
): Write[] {
  const writes: Write[] = [];
  let [start, characters] = [0, 0];
  for (const [at, { body }] of records.entries()) {
    characters += body.length;
    if (characters < BLOCK_CHARACTERS && at < records.length - 1) continue;
    const held = records.slice(start, at + 1);
    const identities = held.map((record) => record.identity);
    const source = storedBlock(owner, revision, { origin, receivedAt, records: held }, identities);
    writes.push({ index: 'evidence', id: blockId(identities), source, over: null });
    [start, characters] = [at + 1, 0];
  }
  return writes;
}

export const removedBlocksOf = ({ key, tenant }: Owner, revision: number, all: readonly string[]): Write[] =>
  Array.from(slices(all, REMOVED_PER_BLOCK), (identities) => ({
    ...{ index: 'evidence', id: newId(), over: null },
    source: { key, tenant, revision, isRemoved: true, identities },
  }));

/** Tells a block that went with its session from one that is lost. */
export async function missing(cluster: Cluster, key: string, id: string): Promise<StoreError> {
  const head = (await getOne<Head>(cluster, 'sessions', key))?._source;
  return head?.blocks.includes(id) || head?.removed.includes(id)
    ? lostBlock()
    : new StoreError('unavailable', 'The session was removed while it was being read.');
}

/** `undefined` if it is so garbled that its origin cannot be read. */
export const opened = (block: StoredBlock): Block | undefined =>
  unlessGarbled(() => {
    const [source, file, party] = JSON.parse(block.origin);
    const records = slotsOf(block.sha256s, block.lines, Buffer.from(block.bodies, 'base64'));
    return { origin: { source, file, party }, receivedAt: block.receivedAt, records };
  });

/**
 * By id and never by search, so it holds all that any search has shown of the session. It ends with the number of
 * records that the session should have.
 */
export async function* readEvidence(
  cluster: Cluster,
  tenants: Tenants,
  key: string,
  wanted: Wanted = 'all',
): AsyncGenerator<Evidence[], number> {
  const head = (await getOne<Head>(cluster, 'sessions', key))?._source;
  if (head === undefined || !sees(tenants, head.tenant)) return 0;
  let ids = head.blocks;
  if (typeof wanted !== 'string' && ids.length > 1) {
    const listed = await getMany<Partial<StoredBlock>>(cluster, 'evidence', ids, ['sha256s']);
    const lists = ids.map((id, at) => ({ id, sha256s: listed[at]?._source.sha256s ?? [] }));
    const lost = lists.find(({ sha256s }) => sha256s.length === 0);
    if (lost && mayBeLost(wanted, lists)) throw await missing(cluster, key, lost.id);
    ids = lists.filter(({ sha256s }) => holdsAny(wanted, sha256s)).map(({ id }) => id);
  }
  for (const some of slices(ids, READ_BLOCKS)) {
    const found = await getMany<StoredBlock>(cluster, 'evidence', some);
    for (const [at, id] of some.entries()) {
      const stored = found[at]?._source;
      const block = stored && opened(stored);
      if (block && (wanted !== 'all' || block.records.length === stored.identities.length))
        yield evidenceIn(block, wanted);
      else if (wanted !== 'intact') throw await missing(cluster, key, id);
    }
  }
  return head.recordCount;
}
