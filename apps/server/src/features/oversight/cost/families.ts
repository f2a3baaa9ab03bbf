import type { Filter } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';
import { narrowed } from '../../../platform/http/search.ts';

/** One key for all the sessions of a family; `undefined` for a session that is in none. */
export type FamilyOf = (key: string) => string | undefined;

const PARENTS: Filter = { op: 'pattern', field: 'subagent', pattern: ['', ''] };
const BATCH = 500;

/** Relates the matching sessions to their subagents at any depth, also through sessions that do not match. */
export async function familiesOf(store: Store, tenants: Tenants, filter: Filter): Promise<FamilyOf> {
  const related = new Map<string, string[]>();
  const relatives = (key: string): string[] => related.get(key) ?? (related.set(key, []).get(key) as string[]);
  const queued = new Set(await store.listKeys(tenants, narrowed(filter, PARENTS)));
  const waiting = [...queued];
  while (waiting.length > 0) {
    for (const { item, outline } of await store.getSessions(tenants, waiting.splice(-BATCH))) {
      for (const id of outline?.subagents ?? []) {
        const child = sessionKey(item.tenant, id);
        relatives(item.key).push(child);
        relatives(child).push(item.key);
        if (!queued.has(child)) waiting.push(child);
        queued.add(child);
      }
    }
  }

  const families = new Map<string, string>();
  for (const first of related.keys()) {
    if (families.has(first)) continue;
    const members = new Set([first]);
    for (const key of members) {
      families.set(key, first);
      for (const relative of relatives(key)) members.add(relative);
    }
  }
  return (key) => families.get(key);
}
