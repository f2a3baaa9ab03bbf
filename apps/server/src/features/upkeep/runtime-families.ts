import { type Filter, type QueueItem, severityRank, worseSeverity } from '@acs/model';
import { linkedGroups, type Store } from '@acs/store';
import type { Ages, Expired } from './expired.ts';
import { batches, type Lineage } from './lineage.ts';
import type { Standing } from './standing.ts';

/** Sessions that are each other's subagents or share a trace. They keep or lose their runtime records together. */
export interface Family {
  readonly tenant: string;
  readonly sessions: readonly Expired[];
  readonly items: readonly QueueItem[];
  /** Of its newest record. */
  readonly receivedAt: number;
}

/** Why a family keeps its runtime records past their age. Only `promoted` yields to the budget. */
export type Reprieve = 'held' | 'in_case' | 'in_doubt' | 'promoted';

const HAS_RUNTIME: Filter = { op: 'term', field: 'is', value: 'runtime' };

/** A mute can be ended, so it must not cost the records behind a finding. */
export const isPromoting = ({ severity, mutedSeverity }: Pick<QueueItem, 'severity' | 'mutedSeverity'>): boolean =>
  severityRank(worseSeverity(severity, mutedSeverity ?? null)) >= severityRank('medium');

/** The families that may have runtime records, and in which no session is younger or awaits analysis. */
export async function expiredFamilies(store: Store, tenant: string, ages: Ages, lineage: Lineage): Promise<Family[]> {
  const withRuntime = new Set(await store.listKeys([tenant], HAS_RUNTIME));
  const seeds = ages.keys.filter((key) => withRuntime.has(key) || ages.isLoose(key));
  const [seen, expired] = [new Set(seeds), new Map<string, Expired>()];
  const pairs: (readonly [string, string])[] = [];
  for (let level = await ages.expiredAmong(seeds); level.length > 0; ) {
    const reached: string[] = [];
    const join = (from: string, to: string): void => {
      pairs.push([from, to]);
      for (const key of [from, to]) if (!seen.has(key) && seen.add(key)) reached.push(key);
    };
    for (const session of level) {
      expired.set(session.key, session);
      for (const partner of session.partners) join(session.key, partner);
    }
    for (const [parent, children] of await lineage.linksTo(level.map(({ id }) => id)))
      for (const child of children) join(parent, child);
    for (const [child, parents] of await lineage.parentsAmong(level.map(({ key }) => key)))
      for (const parent of parents) join(parent, child);
    level = await ages.expiredAmong(reached);
  }

  const items = new Map<string, QueueItem>();
  for (const batch of batches([...seen]))
    for (const { item } of await store.getSessions([tenant], batch)) items.set(item.key, item);
  const partners = new Set([...expired.values()].flatMap((session) => session.partners));
  // A subagent that never reported holds nothing up, and joins nothing.
  const isThere = (key: string): boolean => expired.has(key) || items.has(key) || partners.has(key);
  return linkedGroups(
    expired.keys(),
    pairs.filter((pair) => pair.every(isThere)),
  )
    .filter((keys) => keys.every((key) => expired.has(key)))
    .map((keys) => {
      const sessions = keys.flatMap((key) => expired.get(key) ?? []);
      const receivedAt = sessions.reduce((latest, each) => Math.max(latest, each.receivedAt), 0);
      return { tenant, sessions, receivedAt, items: keys.flatMap((key) => items.get(key) ?? []) };
    });
}

export function reprieveOf({ sessions, items }: Family, { held, inCases, lineage }: Standing): Reprieve | null {
  const keys = sessions.map(({ key }) => key);
  if (keys.some((key) => held.has(key))) return 'held';
  if (keys.some((key) => inCases.has(key))) return 'in_case';
  // A failed analysis may hide any finding, and a damaged session may be the parent of any other.
  if (lineage.unreadable.length > 0 || items.some(({ analysisError }) => analysisError !== null)) return 'in_doubt';
  return items.some(isPromoting) ? 'promoted' : null;
}
