import { hash } from 'node:crypto';
import type { Evidence } from '@acs/model';
import type { Delivery, NewRecord, Tenants } from '../store.ts';
import { StoreError } from '../store-error.ts';
import type { Cluster } from './cluster.ts';
import { getMany, getOne, newId, slices, type Write } from './documents.ts';
import type { Head } from './heads.ts';
import { sees } from './search.ts';
import { pack, unpack } from './text.ts';

interface Block {
  readonly origin: string;
  readonly receivedAt: number;
  readonly identities: readonly string[];
  readonly sha256s: readonly string[];
  readonly lines: readonly (number | null)[];
  readonly bodies: string;
}

type Owner = Pick<Head, 'key' | 'tenant'>;

/** Showing one raw record decompresses its block, so blocks stay about this small. */
const BLOCK_CHARACTERS = 1 << 20;
const READ_BLOCKS = 50;
const REMOVED_PER_BLOCK = 50_000;

export function blocksOf(
  { key, tenant }: Owner,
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
    const block: Block = {
      origin: JSON.stringify([origin.source, origin.file, origin.party]),
      receivedAt,
      identities: held.map((record) => record.identity),
      sha256s: held.map((record) => record.sha256),
      lines: held.map((record) => record.line),
      bodies: pack(held.map((record) => record.body).join('\n')),
    };
    writes.push({ index: 'evidence', id: newId(), source: { key, tenant, revision, ...block }, over: null });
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
async function missing(cluster: Cluster, key: string, id: string): Promise<StoreError> {
  const head = (await getOne<Head>(cluster, 'sessions', key))?._source;
  return head?.blocks.includes(id) || head?.removed.includes(id)
    ? new StoreError('damaged', 'A block of evidence is missing from the store.')
    : new StoreError('unavailable', 'The session was removed while it was being read.');
}

/** `wanted` pairs the id of each block with its session's key. */
export async function getBlocks<Field extends keyof Block>(
  cluster: Cluster,
  wanted: readonly (readonly [id: string, key: string])[],
  fields?: readonly Field[],
): Promise<Pick<Block, Field>[]> {
  const ids = wanted.map(([id]) => id);
  const found = await getMany<Block>(cluster, 'evidence', ids, fields);
  const absent = wanted[found.indexOf(undefined)];
  if (absent) throw await missing(cluster, absent[1], absent[0]);
  return found.flatMap((block) => block?._source ?? []);
}

function opened(block: Block): Evidence[] {
  const [source, file, party] = JSON.parse(block.origin);
  const bodies = unpack(block.bodies).split('\n');
  return block.sha256s.map((sha256, slot) => {
    const body = bodies[slot] ?? '';
    if (hash('sha256', body) !== sha256)
      throw new StoreError('damaged', `The stored record ${sha256} no longer matches its SHA-256.`);
    return { source, file, party, receivedAt: block.receivedAt, sha256, body, line: block.lines[slot] ?? null };
  });
}

/** By id and never by search, so it holds all that any search has shown of the session. */
export async function* readEvidence(
  cluster: Cluster,
  tenants: Tenants,
  key: string,
  only?: ReadonlySet<string>,
): AsyncGenerator<Evidence[]> {
  const head = (await getOne<Head>(cluster, 'sessions', key))?._source;
  if (head === undefined || !sees(tenants, head.tenant)) return;
  let wanted = head.blocks.map((id) => [id, key] as const);
  if (only && wanted.length > 1) {
    const listed = await getBlocks(cluster, wanted, ['sha256s']);
    wanted = wanted.filter((_, at) => listed[at]?.sha256s.some((sha256) => only.has(sha256)));
  }
  for (const some of slices(wanted, READ_BLOCKS))
    for (const block of await getBlocks(cluster, some))
      yield only ? opened(block).filter(({ sha256 }) => only.has(sha256)) : opened(block);
}
