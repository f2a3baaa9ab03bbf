import { type Holder, type Store, sessionKey } from '@acs/store';

const AT_ONCE = 5000;

/** The sessions that records kept under these ids are in, each once. Ask once the index has caught up. */
export async function reachedSessions(
  store: Store,
  tenant: string,
  ids: Iterable<string>,
): Promise<Pick<Holder, 'id' | 'key'>[]> {
  const reached = new Map<string, string>();
  for (const rest = Array.from(ids, (id) => sessionKey(tenant, id)); rest.length > 0; ) {
    const keys = rest.splice(0, AT_ONCE);
    const moved = await store.follow([tenant], keys);
    const present = keys.map((key) => moved.get(key) ?? key);
    const holders = new Map((await store.readHolders([tenant], present)).map((each) => [each.key, each]));
    for (const holder of present.map((key) => holders.get(key)))
      if (holder && holder.movedTo === undefined) reached.set(holder.key, holder.id);
  }
  return Array.from(reached, ([key, id]) => ({ id, key }));
}
