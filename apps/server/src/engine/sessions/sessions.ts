import { hash } from 'node:crypto';
import { linkSubagents } from '@acs/analysis';
import type { QueueItem, Session, SessionOutline } from '@acs/model';
import { type IndexedSession, type Store, sessionKey, type Tenants } from '@acs/store';
import { LRUCache } from 'lru-cache';
import { fromParts } from './session-parts.ts';

export interface LoadedSession {
  readonly item: QueueItem;
  readonly session: Session;
}

/** A session with the subagent sessions below it. */
export interface Family {
  readonly root: LoadedSession;
  /** The root first, then breadth first, each once. */
  readonly members: readonly LoadedSession[];
  /** Those of the members, and of the subagent sessions past the caps, in the same order. */
  readonly items: readonly QueueItem[];
  /** Subagent sessions past the caps. */
  readonly omitted: number;
  /** Subagent sessions that one of `items` names, and that are not held. */
  readonly absent: number;
  readonly revision: string;
}

/** `load` and `family` give the same object until it changes, so what is derived from it can live in a WeakMap. */
export interface Sessions {
  load(tenants: Tenants, key: string): Promise<LoadedSession | null>;
  family(tenants: Tenants, key: string): Promise<Family | null>;
  /** The `items` of its family, which is not loaded for this. */
  reach(tenants: Tenants, key: string): Promise<readonly QueueItem[]>;
  parents(tenants: Tenants, key: string): Promise<readonly QueueItem[]>;
}

const FAMILY_SESSIONS = 2000;
const FAMILY_SUBAGENT_STEPS = 250_000;
const CACHED_STEPS = 500_000;
/** From this many sessions, asking whether any analysis has changed is cheaper than looking at each. */
const WIDE_FAMILY = 200;

interface Cached {
  readonly revision: string;
  readonly family: Promise<Family | null>;
  readonly reached: readonly IndexedSession[];
  /** A caller's tenants and the stamp of their index, at which it was last found to be current. */
  checked?: string | undefined;
}

/** The sessions and all that their subagent steps reach, each inside its own tenant. */
export async function descend(store: Store, tenants: Tenants, ...roots: string[]): Promise<IndexedSession[]> {
  const reached: IndexedSession[] = [];
  const seen = new Set(roots);
  for (let keys = [...seen]; keys.length > 0; ) {
    const level = new Map((await store.getSessions(tenants, keys)).map((entry) => [entry.item.key, entry]));
    const next: string[] = [];
    for (const entry of keys.flatMap((each) => level.get(each) ?? [])) {
      reached.push(entry);
      for (const id of entry.outline?.subagents ?? []) {
        const child = sessionKey(entry.item.tenant, id);
        if (!seen.has(child)) next.push(child);
        seen.add(child);
      }
    }
    keys = next;
  }
  return reached;
}

function withinCaps(subagents: readonly IndexedSession[]): IndexedSession[] {
  let steps = 0;
  return subagents.slice(0, FAMILY_SESSIONS).filter(({ item }) => {
    if (steps + item.stepCount > FAMILY_SUBAGENT_STEPS) return false;
    steps += item.stepCount;
    return true;
  });
}

/**
 * Sessions are stored each on its own and linked to their subagents when read. So a child that arrives or grows never
 * makes its ancestors dirty, and a deep family costs no more to store than its members.
 */
export function createSessions(store: Store): Sessions {
  const cache = new LRUCache<string, Cached>({ maxSize: CACHED_STEPS });

  async function read(
    { item: { tenant, key } }: IndexedSession,
    outlines: Map<string, SessionOutline>,
  ): Promise<LoadedSession[]> {
    const stored = await store.readParts([tenant], key);
    if (stored === null) return [];
    const session = linkSubagents(await fromParts(stored.item.id, stored.parts), outlines);
    return [{ item: { ...stored.item, conformanceCount: session.conformance.length }, session }];
  }

  async function assemble(
    reached: readonly IndexedSession[],
    shown: readonly IndexedSession[],
    revision: string,
  ): Promise<Family | null> {
    const outlines = new Map(reached.flatMap(({ item, outline }) => (outline ? [[item.id, outline] as const] : [])));
    const members: LoadedSession[] = [];
    for (const entry of shown) members.push(...(await read(entry, outlines)));
    const named = new Set([...outlines.values()].flatMap(({ subagents }) => subagents));
    for (const { item } of reached) named.delete(item.id);
    const [root] = members;
    return root && root.item.key === shown[0]?.item.key
      ? {
          root,
          members,
          items: reached.map(({ item }) => item),
          omitted: reached.length - members.length,
          absent: named.size,
          revision,
        }
      : null;
  }

  async function reach(tenants: Tenants, key: string): Promise<Pick<Cached, 'reached' | 'checked'>> {
    const known = cache.get(key);
    const isWide = known !== undefined && known.reached.length >= WIDE_FAMILY;
    const checked = isWide ? JSON.stringify([tenants, await store.indexStamp(tenants)]) : undefined;
    return isWide && known.checked === checked ? known : { reached: await descend(store, tenants, key), checked };
  }

  async function family(tenants: Tenants, key: string): Promise<Family | null> {
    const { reached, checked } = await reach(tenants, key);
    const [root, ...subagents] = reached;
    if (root === undefined) return null;
    const revision = hash(
      'sha256',
      reached.map(({ item }) => `${item.key}:${item.revision}`).join(),
      'base64url',
    ).slice(0, 16);
    const cached = cache.get(key);
    if (cached?.revision === revision) {
      cached.checked = checked;
      return cached.family;
    }

    const shown = [root, ...withinCaps(subagents)];
    const loading = assemble(reached, shown, revision);
    const steps = shown.reduce((sum, { item }) => sum + item.stepCount, 1);
    cache.set(key, { revision, family: loading, reached, checked }, { size: Math.min(steps, CACHED_STEPS) });
    loading.catch(() => cache.delete(key));
    return loading;
  }

  return {
    family,
    load: async (tenants, key) => (await family(tenants, key))?.root ?? null,
    reach: async (tenants, key) => (await reach(tenants, key)).reached.map(({ item }) => item),
    async parents(tenants, key) {
      const [child] = await store.getSessions(tenants, [key]);
      if (child === undefined) return [];
      const filter = { op: 'term', field: 'subagent', value: child.item.id } as const;
      return (await store.listSessions([child.item.tenant], { filter, limit: FAMILY_SESSIONS })).items;
    },
  };
}
