import { hash } from 'node:crypto';
import { isCustomCode, severityRank } from '@acs/model';
import { formatCount } from '@acs/text';
import type { Causes } from './causes.ts';
import type { Tracked } from './ledger.ts';
import { citedKeys } from './receipts.ts';
import type { Recognised } from './recognise.ts';
import type { Sighting } from './sighting.ts';
import type { Standing } from './tell.ts';

/** Of one code and severity in one session. */
const MOST_ALIKE = 1000;
const LAST_ALIKE = ` The session has raised ${formatCount(MOST_ALIKE)} alerts like this, so further ones raise none.`;

interface Tracking {
  readonly standing: Standing[];
  readonly quiet: Record<string, number>;
}

const uidOf = (key: string, place: string): string => hash('sha256', `${key} ${place}`, 'hex').slice(0, 32);

/** Sorts a session's findings into those that audiences may be told of and those that raise nothing. */
export async function track(
  sighting: Sighting,
  present: readonly Recognised[],
  causes: Causes,
  now: number,
): Promise<Tracking> {
  const isWorse = ({ finding, tracked, quietRank }: Recognised): boolean =>
    severityRank(finding.severity) > (tracked ? severityRank(tracked.severity) : quietRank);
  const news = await causes.news(present.filter((each) => isWorse(each) && !each.finding.mute));
  const kindOf = ({ finding }: Recognised): string => `${finding.code} ${finding.severity}`;
  const alike = new Map<string, number>();
  const count = (each: Recognised): number => alike.get(kindOf(each)) ?? 0;
  for (const each of present) if (each.tracked) alike.set(kindOf(each), count(each) + 1);

  const { standing, quiet }: Tracking = { standing: [], quiet: {} };
  for (const each of present) {
    const { finding, step, place, tracked: before } = each;
    const { code, severity, stepId, title } = finding;
    const receivedAt = news.get(each);
    if (before === undefined && (receivedAt === undefined || count(each) >= MOST_ALIKE)) {
      quiet[place] = Math.max(severityRank(severity), each.quietRank);
      continue;
    }
    if (before === undefined) alike.set(kindOf(each), count(each) + 1);
    const rule = causes.ruleOf(code);
    let tracked: Tracked = {
      ...{ uid: uidOf(sighting.key, place), since: now, receivedAt: 0, told: [], waiting: [], ruleAt: rule?.at },
      ...{ ...before, place, code, severity, stepId, title, goneAt: undefined },
      ...(isCustomCode(code) && { cites: citedKeys(sighting.tenant, finding) }),
    };
    // Only an analysis of records that came after a rule was saved is sure to be by that version of it.
    if (rule && sighting.hasNewEvidence && sighting.receivedAt >= rule.at) tracked = { ...tracked, ruleAt: rule.at };
    if (receivedAt !== undefined) tracked = { ...tracked, since: now, receivedAt, isQuiet: undefined };
    // A changed rule brings no further audience, but those that were waiting are still owed the finding.
    else if (isWorse(each) || (rule && tracked.receivedAt < rule.at)) tracked = { ...tracked, isQuiet: true };
    if (finding.mute || (isCustomCode(code) && !rule)) tracked = { ...tracked, isQuiet: true, waiting: [] };
    if (before === undefined && count(each) === MOST_ALIKE) tracked = { ...tracked, isLast: true };
    standing.push({
      ...{ tracked, step, tags: rule?.rule.tags ?? [] },
      finding: tracked.isLast ? { ...finding, sentence: [...finding.sentence, LAST_ALIKE] } : finding,
      isOpen: !tracked.isQuiet && (receivedAt !== undefined || sighting.hasNewEvidence),
    });
  }
  return { standing, quiet };
}
