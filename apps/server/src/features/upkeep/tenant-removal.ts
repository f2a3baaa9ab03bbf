import type { QueueItem } from '@acs/model';
import type { ExpiredSession, Removal, Store } from '@acs/store';
import type { Indexer } from '../../engine/analysis/indexer.ts';
import type { Holds } from '../casework/case-record.ts';
import { addLinked, batches, type Lineage, parentsFirst, readLineage } from './lineage.ts';

/**
 * `in_use`: a session above or below it is not past its age, one below it is held, or one above it is spared for that.
 * `in_doubt`: one whose evidence is damaged may be above it.
 */
export type Fate = 'removed' | 'held' | 'in_use' | 'in_doubt';

export interface Outcome {
  readonly session: ExpiredSession;
  readonly fate: Fate;
  /** What the doubt comes from. */
  readonly damaged?: QueueItem;
}

export interface RemovalNeeds {
  readonly store: Store;
  readonly cases: { readonly holds: Holds };
  readonly indexer: Pick<Indexer, 'settle'>;
}

type Remove = (removal: Pick<Removal, 'tenant' | 'keys' | 'whileUnchanged'>) => Promise<readonly string[] | null>;

interface Standing {
  /** Of the cases, from before they were read. */
  readonly stamp: string;
  readonly held: ReadonlySet<string>;
  readonly lineage: Lineage;
}

async function readStanding({ store, cases, indexer }: RemovalNeeds, tenant: string): Promise<Standing> {
  const stamp = await store.workStamp(tenant, cases.holds.kind);
  const keys = await cases.holds.keys(tenant);
  // After the holds are read, so that each reaches every subagent that its session had named by then.
  await indexer.settle();
  const lineage = await readLineage(store, tenant);
  return { stamp, lineage, held: await lineage.below(keys) };
}

/**
 * Decides on a tenant's expired sessions and has `remove` take those that nothing spares. Parents go first, so one that
 * receives a record during the run still has its subagents.
 */
export async function* removeExpired(
  needs: RemovalNeeds,
  tenant: string,
  sessions: readonly ExpiredSession[],
  remove: Remove,
): AsyncGenerator<Outcome[]> {
  const { kind } = needs.cases.holds;
  const expired = new Map(sessions.map((session) => [session.key, session]));
  let standing = await readStanding(needs, tenant);
  const links = await standing.lineage.linksTo(sessions.map(({ id }) => id));
  const inUse = new Set<string>();
  addLinked(
    inUse,
    links,
    [...links.keys()].filter((key) => !expired.has(key)),
  );

  const parents = await standing.lineage.parentsAmong([...expired.keys()]);
  /** A subagent cannot be understood without what started it, nor that without its other subagents. */
  function spareFamiliesOf(keys: Iterable<string>): void {
    const above = new Set<string>();
    addLinked(above, parents, keys);
    addLinked(inUse, links, above);
    for (const key of above) inUse.add(key);
  }
  const live = await standing.lineage.stored([...parents.keys()].filter((key) => !expired.has(key)));
  spareFamiliesOf([...live, ...standing.held]);

  const stays = (key: string): boolean => !expired.has(key) || inUse.has(key) || standing.held.has(key);
  function spared(key: string): Omit<Outcome, 'session'> | undefined {
    if (standing.held.has(key)) return { fate: 'held' };
    if (inUse.has(key)) return { fate: 'in_use' };
    const damaged = standing.lineage.unreadable.find((item) => stays(item.key));
    return damaged && { fate: 'in_doubt', damaged };
  }

  /** The store stops a removal once a case has changed, and then the holds are read again. */
  async function removeBatch(batch: readonly string[]): Promise<Set<string>> {
    const gone = new Set<string>();
    for (;;) {
      const keys = batch.filter((key) => !gone.has(key) && !spared(key));
      if (keys.length === 0) return gone;
      const removed = await remove({ tenant, keys, whileUnchanged: { kind, stamp: standing.stamp } });
      for (const key of removed ?? []) gone.add(key);
      const left = keys.filter((key) => !gone.has(key));
      if (left.length === 0) return gone;
      if (removed !== null && (await needs.store.workStamp(tenant, kind)) === standing.stamp) {
        // They have received a record.
        for (const key of left) expired.delete(key);
        addLinked(inUse, links, left);
        return gone;
      }
      standing = await readStanding(needs, tenant);
      spareFamiliesOf(standing.held);
    }
  }

  for (const round of parentsFirst([...expired.keys()], links)) {
    for (const batch of batches(round)) {
      const gone = await removeBatch(batch);
      yield batch.flatMap((key) => {
        const [session, outcome] = [expired.get(key), gone.has(key) ? { fate: 'removed' as const } : spared(key)];
        return session && outcome ? { session, ...outcome } : [];
      });
    }
  }
}
