import type { Filter } from '@acs/model';
import type { Kinship } from '@acs/rules';
import { type IndexedSession, type Store, sessionKey } from '@acs/store';

export const HAS_SUBAGENTS: Filter = { op: 'pattern', field: 'subagent', pattern: ['', ''] };
/** Well under the number of clauses that OpenSearch takes in one query. */
export const TERMS_AT_ONCE: number = 200;
const KEYS_AT_ONCE = 2000;

/** It empties `keys`. */
export async function* sessionsAt(store: Store, tenant: string, keys: string[]): AsyncGenerator<IndexedSession> {
  while (keys.length > 0) yield* await store.getSessions([tenant], keys.splice(-KEYS_AT_ONCE));
}

/** Adds these sessions, all that they are subagents of, and all the subagents of those. What it has already stands. */
export async function addKin(store: Store, tenant: string, ids: readonly string[], kin: Kinship): Promise<void> {
  const { subagents, steps } = kin;
  const asked = new Set(Array.from(subagents.keys(), (id) => sessionKey(tenant, id)));
  async function add(keys: readonly string[]): Promise<void> {
    const unknown = keys.filter((key) => asked.size < asked.add(key).size);
    for await (const { item, outline } of sessionsAt(store, tenant, unknown)) {
      if (outline === null) continue;
      subagents.set(item.id, outline.subagents);
      steps.set(item.id, item.stepCount);
    }
  }

  // Where parents are few, reading them all is less work than asking for each session's.
  const parentCount = await store.countSessions([tenant], HAS_SUBAGENTS);
  const readsAll = parentCount <= ids.length;
  if (readsAll && parentCount > 0) await add(await store.listKeys([tenant], HAS_SUBAGENTS));
  const above = new Set(ids);
  for (let level = [...above]; level.length > 0; ) {
    const named = new Set(level);
    while (!readsAll && level.length > 0) {
      const of = level.splice(-TERMS_AT_ONCE).map((value): Filter => ({ op: 'term', field: 'subagent', value }));
      await add(await store.listKeys([tenant], { op: 'or', of }));
    }
    level = [];
    for (const [id, children] of subagents)
      if (!above.has(id) && children.some((child) => named.has(child))) level.push(id);
    for (const id of level) above.add(id);
  }

  const below = new Set(above);
  for (let level = [...below]; level.length > 0; ) {
    await add(level.map((id) => sessionKey(tenant, id)));
    level = level.flatMap((id) => subagents.get(id) ?? []).filter((id) => below.size < below.add(id).size);
  }
}
