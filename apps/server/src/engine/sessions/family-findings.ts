import { type FamilyFindings, isNotGoverned, mutedIn, type QueueItem, quote } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';
import { slice } from '@acs/text';
import { type Holder, holderOf, type KeyedSession, withWorstFinding } from '@acs/view';
import { descend } from './sessions.ts';

const NAMED = { offset: 0, limit: 3 };

/** `items` begins with the session itself. A subagent that is not among the loaded `members` is named by its id. */
export function familyFindings(items: readonly QueueItem[], members: readonly KeyedSession[] = []): FamilyFindings {
  function holder({ key, id }: QueueItem): Holder {
    const member = members.find((each) => each.key === key);
    return member ? holderOf(members, member) : { sessionKey: key, subagent: key === items[0]?.key ? null : quote(id) };
  }
  const worst = withWorstFinding(items, (item) => item.worstFinding);
  const unanalysed = items.slice(1).filter(({ analysisError }) => analysisError !== null);
  const notGoverned = items.slice(1).filter(isNotGoverned).length;
  const mutedCount = items.reduce((sum, item) => sum + mutedIn(item), 0);
  return {
    ...(mutedCount > 0 && { mutedCount }),
    ...(notGoverned > 0 && { notGoverned }),
    findingCount: items.reduce((total, { findingCount }) => total + findingCount, 0),
    severity: worst?.severity ?? null,
    worstFinding: worst?.worstFinding ?? null,
    worstIn: worst ? holder(worst) : null,
    unanalysed: slice(unanalysed, holder, NAMED),
  };
}

interface Relative {
  readonly item: QueueItem;
  readonly children: Relative[];
}

/** Gives the subagent sessions below any of `keys`, breadth first. What several families share is read once. */
export async function readSubagents(
  store: Store,
  tenants: Tenants,
  keys: readonly string[],
): Promise<(key: string) => QueueItem[]> {
  const reached = await descend(store, tenants, ...keys);
  const relatives = new Map<string, Relative>(reached.map(({ item }) => [item.key, { item, children: [] }]));
  for (const { item, outline } of reached) {
    for (const id of outline?.subagents ?? []) {
      const child = relatives.get(sessionKey(item.tenant, id));
      if (child) relatives.get(item.key)?.children.push(child);
    }
  }
  return (key) => {
    const root = relatives.get(key);
    const family = new Set(root && [root]);
    for (const { children } of family) for (const child of children) family.add(child);
    return Array.from(family, ({ item }) => item).slice(1);
  };
}

/** Adds `family` to each that has subagent sessions. */
export async function withFamilies(store: Store, tenants: Tenants, items: readonly QueueItem[]): Promise<QueueItem[]> {
  const keys = items.map(({ key }) => key);
  const below = await readSubagents(store, tenants, keys);
  return items.map((item) => {
    const subagents = below(item.key);
    return subagents.length === 0 ? item : { ...item, family: familyFindings([item, ...subagents]) };
  });
}
