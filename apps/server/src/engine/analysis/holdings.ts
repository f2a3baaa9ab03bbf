import type { Witness } from '@acs/analysis';
import { type Store, shortHash } from '@acs/store';
import { LRUCache } from 'lru-cache';
import { witnessOf } from './read-session.ts';

/** A holder's own records, in order of arrival. */
export type Holdings = (key: string) => Promise<readonly Witness[]>;

const KEPT_RECORDS = 1_000_000;

/** For one batch, in which a trace is read for its ties and then for each session that it gives records to. */
export function holdingsIn(store: Store): Holdings {
  const kept = new LRUCache<string, readonly Witness[]>({
    maxSize: KEPT_RECORDS,
    sizeCalculation: ({ length }) => Math.min(length + 1, KEPT_RECORDS),
  });
  return async (key) => {
    const known = kept.get(key);
    if (known) return known;
    const witnesses: Witness[] = [];
    for await (const block of store.readOwn('all', key)) for (const each of block) witnesses.push(witnessOf(each));
    kept.set(key, witnesses);
    return witnesses;
  };
}

const indexes = new WeakMap<readonly Witness[], ReadonlyMap<string, readonly Witness[]>>();

/** Made once for a holder's records, however many sessions divide them. */
export function byShortHash(witnesses: readonly Witness[]): ReadonlyMap<string, readonly Witness[]> {
  const known = indexes.get(witnesses);
  if (known) return known;
  const index = new Map<string, Witness[]>();
  for (const each of witnesses)
    index.get(shortHash(each.record))?.push(each) ?? index.set(shortHash(each.record), [each]);
  indexes.set(witnesses, index);
  return index;
}
