import { randomUUID } from 'node:crypto';
import type { WorkChange, WorkStore } from '@acs/store';
import { collection, NO_TENANT } from '../../../../engine/work/collection.ts';
import { changeTo, creation, kindOf, sortable } from '../journal/documents.ts';

/** Sessions to look at again at one time. Its id sorts by that. */
interface Wait {
  readonly at: number;
  readonly keys: readonly string[];
}

const WAIT = kindOf<Wait>('alert-wait');
const WAITS_AT_ONCE = 20;

const earliest = async (store: WorkStore, limit: number) =>
  (await collection(store, WAIT).page([NO_TENANT], { limit })).items;

export const nextWaitAt = async (store: WorkStore): Promise<number> =>
  (await earliest(store, 1))[0]?.value.at ?? Infinity;

/** Waits that are over, until they have `most` keys between them, and the changes that delete them. */
export async function dueWaits(
  store: WorkStore,
  now: number,
  most: number,
): Promise<{ keys: Set<string>; done: WorkChange[] }> {
  const [keys, done] = [new Set<string>(), [] as WorkChange[]];
  for (const wait of await earliest(store, WAITS_AT_ONCE)) {
    if (wait.value.at > now || keys.size >= most) break;
    for (const key of wait.value.keys) keys.add(key);
    done.push(changeTo({ ...wait, kind: WAIT.name }));
  }
  return { keys, done };
}

/** `times` is by key. */
export function newWaits(times: ReadonlyMap<string, number>): WorkChange[] {
  const keys = new Map<number, string[]>();
  for (const [key, at] of times) keys.get(at)?.push(key) ?? keys.set(at, [key]);
  return Array.from(keys, ([at, some]) => creation(WAIT, `${sortable(at)} ${randomUUID()}`, { at, keys: some }));
}
