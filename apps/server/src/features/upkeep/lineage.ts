import type { Evidence, QueueItem } from '@acs/model';
import { type Store, sessionKey, shortHashes } from '@acs/store';
import { witnessOf } from '../../engine/analysis/read-session.ts';
import { failedAnalyses } from '../../engine/sessions/failed-analyses.ts';
import { checkSession } from './stored-evidence.ts';

/** The keys of each session's subagent sessions. */
export type Links = ReadonlyMap<string, readonly string[]>;

/** Which of a tenant's sessions are whose subagents, also where the parent's analysis has failed. */
export interface Lineage {
  /** Sessions with damaged records that no analysis has read. Any session may be a subagent of theirs. */
  readonly unreadable: readonly QueueItem[];
  /** These sessions and all below them. */
  below(keys: readonly string[]): Promise<Set<string>>;
  /** The links that lead to the sessions with these ids, from whichever parent. */
  linksTo(ids: readonly string[]): Promise<Links>;
  /** The same links the other way round: for each subagent that these sessions name, which of them do. */
  parentsAmong(keys: readonly string[]): Promise<Links>;
  /** Those of these keys that are a stored session's. */
  stored(keys: readonly string[]): Promise<string[]>;
}

/** Few enough for the clauses of one query. */
const AT_ONCE = 100;
/** Spares decoding a record that cannot name a subagent. JSON may spell any letter as an escape. */
const MAY_NAME = /subagent|\\u/i;

export function* batches<T>(all: readonly T[]): Generator<T[]> {
  for (let start = 0; start < all.length; start += AT_ONCE) yield all.slice(start, start + AT_ONCE);
}

function subagentIn(record: Evidence): string | undefined {
  try {
    return MAY_NAME.test(record.body) ? witnessOf(record).facts.subagentSessionId : undefined;
  } catch {
    // It may be why the analysis failed. The rest still count, or one such record would switch retention off.
    return undefined;
  }
}

export async function readLineage(store: Store, tenant: string): Promise<Lineage> {
  const keyOf = (id: string): string => sessionKey(tenant, id);
  const unreadable: QueueItem[] = [];
  const inEvidence = new Map<string, readonly string[]>();
  for await (const item of failedAnalyses(store, tenant)) {
    const ids = new Set<string | undefined>();
    const { records, damaged } = await checkSession(store, item.key, (record) => ids.add(subagentIn(record)));
    inEvidence.set(
      item.key,
      [...ids].filter((id) => id !== undefined),
    );
    if (damaged === 0) continue;
    const [lastGood] = await store.getSessions([tenant], [item.key]);
    const runs = (await store.membersOf([tenant], [item.key])).get(item.key)?.runs;
    const own = runs?.flatMap(([holder, list]) => (holder === item.key ? shortHashes(list) : [])).length;
    if (!lastGood?.outline || (own ?? lastGood.item.recordCount) < records) unreadable.push(item);
  }

  async function linksFrom(keys: readonly string[]): Promise<Links> {
    const links = new Map<string, string[]>();
    for (const batch of batches(keys))
      for (const { item, outline } of await store.getSessions([tenant], batch))
        links.set(
          item.key,
          [...new Set([...(outline?.subagents ?? []), ...(inEvidence.get(item.key) ?? [])])].map(keyOf),
        );
    return links;
  }

  return {
    unreadable,
    async below(keys) {
      const reached = new Set(keys);
      for (let level = [...reached]; level.length > 0; ) {
        const children = [...(await linksFrom(level)).values()].flat();
        level = children.filter((key) => !reached.has(key) && reached.add(key));
      }
      return reached;
    },
    async linksTo(ids) {
      const parents = new Set(inEvidence.keys());
      for (const batch of batches(ids)) {
        const of = batch.map((value) => ({ op: 'term', field: 'subagent', value }) as const);
        for (const key of await store.listKeys([tenant], { op: 'or', of })) parents.add(key);
      }
      const wanted = new Set(ids.map(keyOf));
      const links = await linksFrom([...parents]);
      return new Map(Array.from(links, ([parent, children]) => [parent, children.filter((key) => wanted.has(key))]));
    },
    async parentsAmong(keys) {
      const parents = new Map<string, string[]>();
      for (const [parent, children] of await linksFrom(keys))
        for (const child of children) {
          if (!parents.has(child)) parents.set(child, []);
          parents.get(child)?.push(parent);
        }
      return parents;
    },
    async stored(keys) {
      const found: string[] = [];
      for (const batch of batches(keys))
        for (const { item } of await store.getSessions([tenant], batch)) found.push(item.key);
      return found;
    },
  };
}

/** Adds to `reached` all that the links lead to from these sessions. */
export function addLinked(reached: Set<string>, links: Links, keys: Iterable<string>): void {
  const waiting = [...keys];
  for (const key of waiting)
    for (const child of links.get(key) ?? []) if (!reached.has(child) && reached.add(child)) waiting.push(child);
}

/** The sessions in rounds, each after all of its parents among them. Those in or below a cycle come last. */
export function parentsFirst(keys: readonly string[], links: Links): string[][] {
  const parentsLeft = new Map(keys.map((key) => [key, 0]));
  const count = (child: string, change: number): number => {
    const left = (parentsLeft.get(child) ?? 0) + change;
    parentsLeft.set(child, left);
    return left;
  };
  for (const key of keys) for (const child of links.get(key) ?? []) count(child, 1);
  const rounds: string[][] = [];
  for (let round = keys.filter((key) => parentsLeft.get(key) === 0); round.length > 0; ) {
    rounds.push(round);
    round = round.flatMap((key) => links.get(key) ?? []).filter((child) => count(child, -1) === 0);
  }
  return [...rounds, keys.filter((key) => parentsLeft.get(key) !== 0)];
}
