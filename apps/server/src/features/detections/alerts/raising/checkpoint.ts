import type { Store } from '@acs/store';
import { collection, NO_TENANT } from '../../../../engine/work/collection.ts';
import { kindOf } from '../journal/documents.ts';

/** How far alerts have followed the index. Times are Unix milliseconds. */
export interface Checkpoint {
  /** Every analysis up to this revision has been looked at. */
  readonly revision: number;
  /** All that was received before this has been analysed and looked at. */
  readonly followedAt: number;
  /** The next `followedAt`, once nothing is left that was dirty at this revision of the store. */
  readonly next: { readonly at: number; readonly dirtyAt: number } | null;
  /** Of the index, and when a server first required it. */
  readonly version: string;
  readonly rebuiltAt: number;
  /** `followedAt` as of then: what a rebuild finds in records from before this is no news. */
  readonly oldBefore: number;
}

const CHECKPOINT = kindOf<Checkpoint>('alert-checkpoint');
const PLACE = { tenant: NO_TENANT, id: 'checkpoint' };

/** The first program to open a store starts it, so what is there already raises nothing and all that follows does. */
export async function startCheckpoint(store: Store, version: string, now: number): Promise<void> {
  const kept = collection(store, CHECKPOINT);
  if (await kept.get(PLACE)) return;
  const { revision } = await store.indexStamp('all');
  await kept.put(PLACE, { revision, followedAt: now, next: null, version, rebuiltAt: now, oldBefore: now }, null);
}

const absent = (): never => {
  throw new Error('The checkpoint of alerts is missing.');
};

export const changeCheckpoint = (store: Store, change: (kept: Checkpoint) => Checkpoint): Promise<Checkpoint> =>
  collection(store, CHECKPOINT).update(PLACE, absent, change);

export const readCheckpoint = (store: Store): Promise<Checkpoint> => changeCheckpoint(store, (kept) => kept);

/** Before the rebuild that `version` may cause. */
export const noteVersion = (store: Store, version: string, now: number): Promise<Checkpoint> =>
  changeCheckpoint(store, (kept) =>
    kept.version === version ? kept : { ...kept, version, rebuiltAt: now, oldBefore: kept.followedAt, next: null },
  );

/** What the checkpoint may say of time once all that the index holds now has been looked at. */
export async function timeReached(store: Store, kept: Checkpoint, at: number): Promise<Partial<Checkpoint>> {
  const isClean = async (dirtyAt: number): Promise<boolean> =>
    (await store.dirtySessions({ dirtyAt, limit: 1 })).length === 0;
  const next = { at, dirtyAt: await store.revision() };
  if (await isClean(next.dirtyAt)) return { followedAt: at, next: null };
  if (kept.next === null) return { next };
  return (await isClean(kept.next.dirtyAt)) ? { followedAt: kept.next.at, next } : {};
}
