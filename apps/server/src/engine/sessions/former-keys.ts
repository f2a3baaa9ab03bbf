import type { Store, Tenants } from '@acs/store';
import type { Family, Sessions } from './sessions.ts';

/** These keys, and those under which the sessions' records were stored or shown before. The access log has those too. */
export async function withFormerKeys(store: Store, tenants: Tenants, keys: readonly string[]): Promise<string[]> {
  const members = [...(await store.membersOf(tenants, keys)).values()];
  const all = new Set([...keys, ...members.flatMap(({ runs }) => runs.map(([key]) => key))]);
  const others = members.flatMap(({ absorbed }) => absorbed.filter((key) => !all.has(key)));
  for (const [from, to] of await store.follow(tenants, others)) if (all.has(to)) all.add(from);
  return [...all];
}

/** For a key in a query, which no redirect mends. */
export async function familyLedTo(
  { store, sessions }: { readonly store: Store; readonly sessions: Sessions },
  tenants: Tenants,
  key: string,
): Promise<Family | null> {
  const own = await sessions.family(tenants, key);
  if (own) return own;
  const present = (await store.follow(tenants, [key])).get(key);
  return present === undefined ? null : sessions.family(tenants, present);
}
