import type { Filter } from '@acs/model';
import type { Store } from '@acs/store';

/** Well under the number of clauses that OpenSearch takes in one query. */
const BATCH = 200;

/** The keys of these sessions, and of all that have one of them as a subagent at any depth, each in its own tenant. */
export async function withAncestors(store: Store, keys: readonly string[]): Promise<Set<string>> {
  const reached = new Set(keys);
  for (const waiting = [...reached]; waiting.length > 0; ) {
    const byTenant = new Map<string, Filter[]>();
    for (const { item } of await store.getSessions('all', waiting.splice(-BATCH))) {
      const term: Filter = { op: 'term', field: 'subagent', value: item.id };
      byTenant.set(item.tenant, [...(byTenant.get(item.tenant) ?? []), term]);
    }
    for (const [tenant, of] of byTenant) {
      for (const parent of await store.listKeys([tenant], { op: 'or', of })) {
        if (!reached.has(parent)) waiting.push(parent);
        reached.add(parent);
      }
    }
  }
  return reached;
}
