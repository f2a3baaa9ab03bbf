import { lostBlock } from '../block.ts';
import { blockId, opened, READ_BLOCKS, type StoredBlock, storedBlock } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { getMany, slices, type Write } from './documents.ts';
import type { Head } from './heads.ts';

export interface Thinned {
  /** What the head is to name. */
  readonly blocks: string[];
  readonly dropped: string[];
  /** The blocks that take the places of dropped ones. */
  readonly writes: Write[];
  /** Of the records that go. */
  readonly identities: string[];
}

/** Writes nothing. A block never changes under its id, so one that loses records is replaced by another. */
export async function thin(
  cluster: Cluster,
  head: Head,
  sha256s: ReadonlySet<string>,
  revision: number,
): Promise<Thinned> {
  const thinned: Thinned = { blocks: [], dropped: [], writes: [], identities: [] };
  if (sha256s.size === 0) return { ...thinned, blocks: [...head.blocks] };
  for (const ids of slices(head.blocks, READ_BLOCKS)) {
    const found = await getMany<StoredBlock>(cluster, 'evidence', ids);
    for (const [at, id] of ids.entries()) {
      const stored = found[at]?._source;
      if (!stored?.sha256s.some((sha256) => sha256s.has(sha256))) {
        thinned.blocks.push(id);
        continue;
      }
      const block = opened(stored);
      if (block?.records.length !== stored.identities.length) throw lostBlock();
      const stays = stored.sha256s.map((sha256) => !sha256s.has(sha256));
      thinned.dropped.push(id);
      for (const [slot, identity] of stored.identities.entries()) if (!stays[slot]) thinned.identities.push(identity);
      const identities = stored.identities.filter((_, slot) => stays[slot]);
      if (identities.length === 0) continue;
      const rest = { ...block, records: block.records.filter((_, slot) => stays[slot]) };
      const next = blockId(identities);
      thinned.blocks.push(next);
      thinned.writes.push({
        index: 'evidence',
        id: next,
        source: storedBlock(head, revision, rest, identities),
        over: null,
      });
    }
  }
  return thinned;
}
