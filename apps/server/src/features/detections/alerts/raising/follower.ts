import type { Store } from '@acs/store';
import { isHalfDone } from '../journal/transaction.ts';
import { readCheckpoint } from './checkpoint.ts';
import { nextWaitAt } from './waits.ts';

/** A replica that dies may leave work without raising the store's revision again. */
const RECHECK_MS = 5000;

/** Gives a function that says whether the index needs following. On an idle store that costs one small read. */
export function followingDue(store: Store, now: () => number): () => Promise<boolean> {
  let idle: { revision: number; from: number; until: number } | undefined;
  return async () => {
    const [revision, from] = [await store.revision(), now()];
    if (idle?.revision === revision && from >= idle.from && from < idle.until) return false;
    idle = undefined;
    const checkpoint = await readCheckpoint(store);
    if ((await store.indexStamp('all')).revision > checkpoint.revision) return true;
    const { next, followedAt, rebuiltAt } = checkpoint;
    if (next ? (await store.dirtySessions({ dirtyAt: next.dirtyAt, limit: 1 })).length === 0 : followedAt < rebuiltAt)
      return true;
    const waitAt = await nextWaitAt(store);
    if (waitAt <= from || (await isHalfDone(store))) return true;
    idle = { revision, from, until: Math.min(waitAt, from + RECHECK_MS) };
    return false;
  };
}
