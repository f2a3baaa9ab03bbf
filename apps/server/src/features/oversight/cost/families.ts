import type { Filter } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';
import { narrowed } from '../../../platform/http/search.ts';

export interface Families {
  /** One key for all the sessions of a family; `undefined` for a session that is in none. */
  readonly familyOf: (key: string) => string | undefined;
  /** The keys of the matching sessions that started a subagent which is not held. */
  readonly lacking: ReadonlySet<string>;
  /** How many such subagents there are. */
  readonly absent: number;
}

const PARENTS: Filter = { op: 'pattern', field: 'subagent', pattern: ['', ''] };
const BATCH = 500;

/** Relates the matching sessions to their subagents at any depth, also through sessions that do not match. */
export async function familiesOf(store: Store, tenants: Tenants, filter: Filter): Promise<Families> {
  const related = new Map<string, string[]>();
  const relatives = (key: string): string[] => related.get(key) ?? (related.set(key, []).get(key) as string[]);
  const parents = await store.listKeys(tenants, narrowed(filter, PARENTS));
  const queued = new Set(parents);
  const held = new Set<string>();
  const waiting = [...queued];
  while (waiting.length > 0) {
    for (const { item, outline } of await store.getSessions(tenants, waiting.splice(-BATCH))) {
      held.add(item.key);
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
  const absentFrom = (key: string): string[] => related.get(key)?.filter((relative) => !held.has(relative)) ?? [];
  return {
    familyOf: (key) => families.get(key),
    lacking: new Set(parents.filter((key) => absentFrom(key).length > 0)),
    absent: new Set(parents.flatMap(absentFrom)).size,
  };
}
