import { parcelsOf, rowsNamed, summed, type Taking } from '../parcels.ts';
import type { Removal } from '../retention-store.ts';
import { ofHolder } from '../tombstone.ts';
import { removedBlocksOf, type StoredBlock } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { type Found, getMany, nextRevision, type Write, write } from './documents.ts';
import { emptyHead, type Head } from './heads.ts';
import { thin } from './thin.ts';
import { digestOfId, losing, spansOf } from './unfinished.ts';

interface Burial extends Pick<Taking<Head>, 'key' | 'losses'> {
  readonly over: Found<Head>;
  /** To be written before the head that names them. */
  readonly blocks: readonly Write[];
  readonly head: Head;
}

export const headsOf = async (cluster: Cluster, keys: readonly string[]): Promise<Found<Head>[]> =>
  (await getMany<Head>(cluster, 'sessions', keys)).flatMap((found) => found ?? []);

async function remainsOf(
  cluster: Cluster,
  { row, sha256s }: Taking<Head>,
  revision: number,
): Promise<{ head: Head; identities: readonly string[]; dropped: readonly string[]; writes: readonly Write[] }> {
  if (sha256s === null) {
    // A lost block must not keep the rest from going.
    const blocks = await getMany<StoredBlock>(cluster, 'evidence', row.blocks, ['identities']);
    const identities = blocks.flatMap((block) => block?._source.identities ?? []);
    return { head: { ...emptyHead(row.key, row.tenant), purgeBefore: revision }, identities, dropped: [], writes: [] };
  }
  const { blocks, ...rest } = await thin(cluster, row, sha256s, revision);
  const recordCount = row.recordCount - rest.identities.length;
  // Dirty from now, whatever it was, so that an analysis under way is dropped.
  const dirty = { changedAt: revision, dirtySince: revision, notBefore: 0, isTouched: true };
  return { ...rest, head: { ...row, blocks, recordCount, ...dirty } };
}

/**
 * No write spans two heads. So holders go first, each saying what its sessions lose by it, and a session's own head
 * follows only if all of them went. Whatever stops that midway, no record is left without a session or goes uncounted.
 */
export async function prepareBurial(cluster: Cluster, removal: Removal): Promise<() => Promise<string[]>> {
  const heads = (await headsOf(cluster, rowsNamed(removal))).filter(
    ({ _source }) => _source.tenant === removal.tenant && _source.id !== undefined,
  );
  const found = new Map(heads.map((head) => [head._id, head]));
  const sessions = new Set(removal.keys);
  const spans = await spansOf(cluster, removal.keys);
  const revision = await nextRevision(cluster);

  async function burialOf(taking: Taking<Head>): Promise<Burial> {
    const { key, row, losses, movedTo } = taking;
    const { head, identities, dropped, writes } = await remainsOf(cluster, taking, revision);
    const kept = removedBlocksOf(row, revision, identities);
    const remains: Head = {
      ...head,
      removed: [...row.removed, ...kept.map(({ id }) => id)],
      tombstone:
        movedTo || kept.length > 0 ? ofHolder(row.tombstone, digestOfId(row), removal.at, movedTo) : row.tombstone,
      unfinished: { revision, blocks: dropped, losses },
    };
    return { key, losses, head: remains, over: found.get(key) as Found<Head>, blocks: [...writes, ...kept] };
  }

  const parcels: Burial[][] = [];
  for (const takings of parcelsOf(removal, (key) => found.get(key)?._source)) {
    const parcel: Burial[] = [];
    for (const taking of takings) parcel.push(await burialOf(taking));
    const losses = summed(parcel.flatMap((each) => each.losses));
    parcels.push(
      parcel.map((each) => {
        const loss = losses.get(each.key);
        const tombstone = loss && losing(each.over._source, loss, spans.get(each.key), revision);
        return tombstone ? { ...each, head: { ...each.head, tombstone } } : each;
      }),
    );
  }

  const buried = new Set<string>();
  /** A head that was written meanwhile is spared. A reply may be lost, so it is the heads that tell. */
  async function bury(burials: readonly Burial[]): Promise<void> {
    await write(
      cluster,
      burials.flatMap(({ blocks }) => blocks),
    );
    await write(
      cluster,
      burials.map(({ key, head, over }): Write => ({ index: 'sessions', id: key, source: head, over })),
    );
    for (const { _id, _source } of await headsOf(
      cluster,
      burials.map(({ key }) => key),
    ))
      if (_source.unfinished?.revision === revision) buried.add(_id);
  }

  return async () => {
    await bury(parcels.flat().filter(({ key }) => !sessions.has(key)));
    const cleared = parcels.filter((parcel) => parcel.every(({ key }) => sessions.has(key) || buried.has(key)));
    await bury(cleared.flat().filter(({ key }) => sessions.has(key)));
    const touched = parcels.flat().filter(({ key }) => buried.has(key));
    const losers = new Set(touched.flatMap(({ key, losses }) => [key, ...losses.map((loss) => loss.key)]));
    return [...sessions].filter((key) => losers.has(key));
  };
}
