import { isCustomCode, type RuleSettings } from '@acs/model';
import type { Store } from '@acs/store';
import { indexVersion } from '../../engine/analysis/index-sessions.ts';
import { type Closing, isUnseen, type RecordsSeen, ranksOf, type Sighting } from './closing.ts';
import { dueToRules } from './rule-sightings.ts';
import {
  failureOf,
  type Member,
  readFirst,
  receivedBy,
  receivedUpTo,
  stampOf,
  storedFindings,
} from './triage-evidence.ts';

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

/**
 * Only new evidence or a failure can undo a closing, never new rules. So a member without new records is not looked
 * into, and under other rules than the closing's, what they find in the records of that time counts as seen. So does a
 * muted finding.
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
  const seenRecords = new Map<Member, number>();
  const resting: Member[] = [];

  for (const member of family) {
    const { item, isSubagent, removed } = member;
    if (isSubagent && isUnderOtherRules && !subagents.has(item.key)) {
      const { count, isAll } = await receivedUpTo(store, member, closed.at);
      subagents.set(item.key, count + removed);
      if (isAll) accept(failureOf(member));
    }
    present.push(failureOf(member));
    const then = isSubagent ? (subagents.get(item.key) ?? 0) : closed.closing.records;
    seenRecords.set(member, then - removed);
    if (receivedBy(member) <= then) {
      resting.push(member);
      continue;
    }
    // An analysis that was replaced just now brings a review of its own.
    const findings = (await storedFindings(store, member)) ?? [];
    if (isUnderOtherRules && item.analysisError === null && findings.some((each) => isUnseen(each, seen)))
      accept((await readFirst(store, member, then - removed, settings)).findings);
    present.push(findings);
  }
  // A team's rule sees the whole family, so one member's new records may raise a finding in another.
  for (const member of resting.length < family.length ? resting : [])
    present.push(((await storedFindings(store, member)) ?? []).filter(({ code }) => isCustomCode(code)));
  accept(present.flat().filter(({ mute }) => mute));
  const unseen = present.flat().filter((each) => isUnseen(each, seen));
  accept(await dueToRules(store, seenRecords, unseen, settings));

  const closing = { ...closed.closing, subagents: [...subagents], findings: [...seen], checked: stampOf(family) };
  const findings = unseen.filter((each) => isUnseen(each, seen));
  return { closing, lateRecords: lateRecordsIn(family, closing), findings };
}
