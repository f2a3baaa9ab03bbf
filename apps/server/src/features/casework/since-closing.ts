import type { RuleSettings } from '@acs/model';
import { isDamage, type Store } from '@acs/store';
import { indexVersion } from '../../engine/analysis/index-sessions.ts';
import { type Closing, isUnseen, type RecordsSeen, ranksOf, type Sighting } from './closing.ts';
import { failureOf, type Member, readFirst, receivedBy, stampOf, storedFindings } from './triage-evidence.ts';

export interface SinceClosing {
  /** With what has been learnt of the evidence that was there at the time. */
  readonly closing: Closing;
  readonly lateRecords: number;
  /** New, or worse than they were. */
  readonly findings: readonly Sighting[];
}

export function lateRecordsIn(family: readonly Member[], { records, subagents }: RecordsSeen): number {
  const seen = new Map(subagents);
  const late = (member: Member): number =>
    receivedBy(member) - (member.isSubagent ? (seen.get(member.item.key) ?? 0) : records);
  return family.reduce((sum, member) => sum + Math.max(0, late(member)), 0);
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

/**
 * Only new evidence or a failure can undo a closing, never new rules. So a member without new records is not looked
 * into, and under other rules than the closing's, what they find in the records of that time counts as seen.
 */
export async function sinceClosing(
  store: Store,
  family: readonly Member[],
  closed: { readonly closing: Closing; readonly at: number },
  settings: RuleSettings,
): Promise<SinceClosing> {
  const isUnderOtherRules = closed.closing.rules !== indexVersion(settings);
  const subagents = new Map(closed.closing.subagents);
  const seen = new Map(closed.closing.findings);
  const accept = (findings: readonly Sighting[]): void => {
    for (const [name, rank] of ranksOf(findings.filter((each) => isUnseen(each, seen)))) seen.set(name, rank);
  };
  const present: (readonly Sighting[])[] = [];

  for (const member of family) {
    const { item, isSubagent, removed } = member;
    if (isSubagent && isUnderOtherRules && !subagents.has(item.key)) {
      const { count, isAll } = await receivedUpTo(store, member, closed.at);
      subagents.set(item.key, count + removed);
      if (isAll) accept(failureOf(member));
    }
    present.push(failureOf(member));
    const then = isSubagent ? (subagents.get(item.key) ?? 0) : closed.closing.records;
    if (receivedBy(member) <= then) continue;
    // An analysis that was replaced just now brings a review of its own.
    const findings = (await storedFindings(store, member)) ?? [];
    if (isUnderOtherRules && item.analysisError === null && findings.some((each) => isUnseen(each, seen)))
      accept((await readFirst(store, member, then - removed, settings)).findings);
    present.push(findings);
  }

  const closing = { ...closed.closing, subagents: [...subagents], findings: [...seen], checked: stampOf(family) };
  const findings = present.flat().filter((each) => isUnseen(each, seen));
  return { closing, lateRecords: lateRecordsIn(family, closing), findings };
}
