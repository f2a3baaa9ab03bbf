import { outlineOf } from '@acs/analysis';
import type { QueueItem, RuleSettings, Tombstone } from '@acs/model';
import { isDamage, type Store } from '@acs/store';
import { readStoredSession } from '../../engine/analysis/read-session.ts';
import { fromParts } from '../../engine/sessions/session-parts.ts';
import { descend } from '../../engine/sessions/sessions.ts';
import type { Sighting } from './closing.ts';

/** A session that is triaged, or a subagent session below it. */
export interface Member {
  readonly item: QueueItem;
  readonly isSubagent: boolean;
  /** Records that retention has removed, or that went to another session. */
  readonly removed: number;
  /** The ids of its own subagent sessions. */
  readonly starts: readonly string[];
}

export const goneFrom = (item: QueueItem | null, tombstone: Tombstone | null): number =>
  (tombstone?.records ?? 0) + (item?.departedRecords ?? 0);

/** The session first. Empty if it is gone. */
export async function familyOf(store: Store, { tenant, key }: Pick<QueueItem, 'tenant' | 'key'>): Promise<Member[]> {
  const reached = await descend(store, [tenant], key);
  const tombstones = await store.getTombstones([tenant], { keys: reached.map(({ item }) => item.key) });
  const removed = new Map(tombstones.map((each) => [each.key, each]));
  return reached.map(({ item, outline }) => ({
    item,
    isSubagent: item.key !== key,
    removed: goneFrom(item, removed.get(item.key) ?? null),
    starts: outline?.subagents ?? [],
  }));
}

export const receivedBy = ({ item, removed }: Member): number => item.recordCount + removed;

/** Revisions only grow, so their sum changes with any of them. */
export const stampOf = (family: readonly Member[]): number => family.reduce((sum, { item }) => sum + item.revision, 0);

export const within = (
  { item: { key, id }, isSubagent }: Member,
  findings: readonly Sighting[],
): readonly Sighting[] => (isSubagent ? findings.map((each) => ({ ...each, subagent: { key, id } })) : findings);

/** It may hide anything, so it reopens triage as a finding would. */
const FAILED: Sighting = { code: 'analysis_failed', stepId: null, severity: 'high', title: 'Analysis failed' };

export const failureOf = (member: Member): readonly Sighting[] =>
  within(member, member.item.analysisError === null ? [] : [FAILED]);

/** Those of its stored analysis, or `null` if that has been replaced since the member was read. */
export async function storedFindings(store: Store, member: Member): Promise<readonly Sighting[] | null> {
  const { tenant, key, id, revision, findingCount } = member.item;
  if (findingCount === 0) return [];
  const stored = await store.readParts([tenant], key);
  return stored?.item.revision === revision ? within(member, (await fromParts(id, stored.parts)).findings) : null;
}

/** What today's rules find in its first so many stored records, and the ids of the subagents that those name. */
export async function readFirst(
  store: Store,
  member: Member,
  records: number,
  settings: RuleSettings,
): Promise<{ findings: readonly Sighting[]; starts: readonly string[] }> {
  const { tenant, key } = member.item;
  if (records <= 0) return { findings: [], starts: [] };
  const { session } = await readStoredSession(store, [tenant], { key, records }, settings);
  return {
    findings: within(member, session.findings),
    starts: session.steps.length > 0 ? outlineOf(session).subagents : [],
  };
}

/** By the console's own clock. What cannot be read is not shown to have been there. */
export async function receivedUpTo(
  store: Store,
  { item }: Member,
  at: number,
): Promise<{ count: number; isAll: boolean }> {
  let count = 0;
  try {
    for await (const block of store.readEvidence([item.tenant], item.key)) {
      const later = block.findIndex(({ receivedAt }) => receivedAt > at);
      if (later >= 0) return { count: count + later, isAll: false };
      count += block.length;
    }
  } catch (error) {
    if (isDamage(error)) return { count, isAll: false };
    throw error;
  }
  return { count, isAll: true };
}
