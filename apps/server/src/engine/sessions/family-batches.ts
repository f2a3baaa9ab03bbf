import { linkedGroups, type Store, sessionKey } from '@acs/store';
import { HAS_SUBAGENTS, sessionsAt } from './kin.ts';

/** Rules read a whole family for any of its members, so a batch grows to hold one of the largest that they see. */
const KEYS = { usual: 250, most: 2250 };

/** Each key once. */
export function batchesOf(families: readonly (readonly string[])[]): string[][] {
  const batches: string[][] = [];
  const taken = new Set<string>();
  for (const family of families) {
    let limit = KEYS.usual;
    for (const key of family.filter((each) => taken.size < taken.add(each).size)) {
      if ((batches.at(-1)?.length ?? limit) >= limit) batches.push([]);
      batches.at(-1)?.push(key);
      limit = KEYS.most;
    }
  }
  return batches;
}

/** It reads the outline of each of the tenant's parents, so it is for work on much of the store. */
export async function inFamilyBatches(store: Store, tenant: string, keys: readonly string[]): Promise<string[][]> {
  const parents = keys.length > KEYS.usual ? await store.listKeys([tenant], HAS_SUBAGENTS) : [];
  const links: [string, string][] = [];
  for await (const { item, outline } of sessionsAt(store, tenant, parents))
    for (const id of outline?.subagents ?? []) links.push([item.key, sessionKey(tenant, id)]);
  const wanted = new Set(keys);
  return batchesOf(linkedGroups(keys, links).map((family) => family.filter((key) => wanted.has(key))));
}
