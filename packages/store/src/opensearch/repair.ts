import { mend } from '../block.ts';
import type { Delivery, NewRecord } from '../store.ts';
import { identitiesAmong, opened, READ_BLOCKS, type StoredBlock, storedBlock } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { change, getMany, nextRevision, slices, type Write, write } from './documents.ts';
import type { Head } from './heads.ts';

/** By block. A lost block may be absent. */
export type Identities = ReadonlyMap<string, readonly string[]>;

interface Delivered {
  readonly head: Head;
  readonly records: readonly NewRecord[];
}

interface Repeated {
  readonly head: Head;
  readonly id: string;
  readonly identities: readonly string[];
  /** By slot. */
  readonly repeats: ReadonlyMap<number, NewRecord>;
}

function repeatedBlocks({ head, records }: Delivered, known: Identities): Repeated[] {
  const unmatched = new Map(records.map((record) => [record.identity, record]));
  const take = (id: string, identities: readonly string[]): Repeated[] => {
    const repeats = new Map<number, NewRecord>();
    for (const [slot, identity] of identities.entries()) {
      const record = unmatched.get(identity);
      if (record && unmatched.delete(identity)) repeats.set(slot, record);
    }
    return repeats.size > 0 ? [{ head, id, identities, repeats }] : [];
  };
  const present = head.blocks.flatMap((id) => take(id, known.get(id) ?? []));
  const lost = head.blocks.filter((id) => !known.has(id));
  if (lost.length === 0) return present;
  for (const id of head.removed) take(id, known.get(id) ?? []);
  return [...present, ...lost.flatMap((id) => take(id, identitiesAmong(id, [...unmatched.keys()])))];
}

/** Checks the stored copy of each record that is a repeat, and gives the number that it had to replace. */
export async function repair(
  cluster: Cluster,
  delivery: Delivery,
  sessions: readonly Delivered[],
  known: Identities,
): Promise<number> {
  let total = 0;
  const repeated = sessions.flatMap((session) => repeatedBlocks(session, known));
  for (const some of slices(repeated, READ_BLOCKS)) {
    const ids = some.map(({ id }) => id);
    const found = await getMany<StoredBlock>(cluster, 'evidence', ids);
    const mended = some.flatMap(({ head, id, identities, repeats }, at) => {
      const over = found[at] ?? null;
      const { block, repaired } = mend(over ? opened(over._source) : undefined, repeats, delivery);
      if (repaired === 0) return [];
      // No later than the head that was read, so that a removal of the session takes it too.
      const source = storedBlock(head, head.changedAt, block, identities);
      return [{ key: head.key, repaired, write: { index: 'evidence', id, source, over } satisfies Write }];
    });
    if (mended.length === 0) continue;
    const writes = mended.map((each) => each.write);
    await write(cluster, writes);
    const revision = await nextRevision(cluster);
    await change<Head>(cluster, 'sessions', [...new Set(mended.map(({ key }) => key))], (head) => {
      const changedAt = Math.max(revision, head.changedAt);
      return head.recordCount > 0
        ? { ...head, changedAt, dirtySince: head.dirtySince ?? changedAt, notBefore: 0 }
        : null;
    });
    for (const { repaired } of mended) total += repaired;
  }
  return total;
}
