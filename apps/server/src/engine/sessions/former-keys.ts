import type { Store, Tenants } from '@acs/store';

/** These keys, and those under which the sessions' records were stored or shown before. The access log has those too. */
export async function withFormerKeys(store: Store, tenants: Tenants, keys: readonly string[]): Promise<string[]> {
  const members = [...(await store.membersOf(tenants, keys)).values()];
  const all = new Set([...keys, ...members.flatMap(({ runs }) => runs.map(([key]) => key))]);
  const others = members.flatMap(({ absorbed }) => absorbed.filter((key) => !all.has(key)));
  for (const [from, to] of await store.follow(tenants, others)) if (all.has(to)) all.add(from);
  return [...all];
}
