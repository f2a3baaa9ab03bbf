import { codeOfRule, isCustomCode, type RuleSettings } from '@acs/model';
import type { Reading } from '@acs/rules';
import type { Store } from '@acs/store';
import { readStoredSession } from '../../engine/analysis/read-session.ts';
import { withDetections } from '../../engine/analysis/with-detections.ts';
import { keptDetections } from '../../engine/rules/detections-in.ts';
import { rulesInForce } from '../../engine/rules/kept-rules.ts';
import type { Sighting } from './closing.ts';
import { type Member, receivedUpTo, within } from './triage-evidence.ts';

/**
 * Of some findings of a team's rules, and perhaps others of the same rules, those that the rule brought and not new
 * evidence: it finds them in the records that were there at the closing, or it was saved after the last record came.
 */
export async function dueToRules(
  store: Store,
  seenRecords: ReadonlyMap<Member, number>,
  findings: readonly Sighting[],
  settings: RuleSettings,
): Promise<Sighting[]> {
  const family = [...seenRecords.keys()];
  const codes = new Set(findings.map(({ code }) => code).filter(isCustomCode));
  const tenant = family[0]?.item.tenant;
  if (tenant === undefined || codes.size === 0) return [];
  const versions = (await rulesInForce(store, tenant)).filter(({ rule }) => codes.has(codeOfRule(rule.id)));
  const older = [];
  for (const version of versions) {
    let isNewest = true;
    for (const member of family) isNewest &&= (await receivedUpTo(store, member, version.at)).isAll;
    if (!isNewest) older.push(version);
  }
  const stillOpen = new Set<string>(older.map(({ rule }) => codeOfRule(rule.id)));
  const due = findings.filter(({ code }) => isCustomCode(code) && !stillOpen.has(code));

  const read: [Member, Reading][] = [];
  for (const [member, records] of older.length > 0 ? seenRecords : []) {
    if (records <= 0 || member.item.analysisError !== null) continue;
    const reading = await readStoredSession(store, [tenant], { key: member.item.key, records }, settings);
    if (reading.session.steps.length > 0) read.push([member, reading]);
  }
  // Parents and their other subagents count as they are now: what those gain reopens the parent.
  const then = await withDetections(
    store,
    tenant,
    read.map(([, reading]) => reading),
    keptDetections(older),
    {
      without: new Set(family.map(({ item }) => item.id)),
    },
  );
  return [
    ...due,
    ...read.flatMap(([member], at) =>
      within(member, then[at]?.findings.filter(({ code }) => isCustomCode(code)) ?? []),
    ),
  ];
}
