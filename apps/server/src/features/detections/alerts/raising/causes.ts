import {
  type Finding,
  isCustomCode,
  type RuleSettings,
  ruleOfCode,
  type Session,
  searchedSteps,
  severityRank,
} from '@acs/model';
import type { Store } from '@acs/store';
import { readStoredSession } from '../../../../engine/analysis/read-session.ts';
import { withDetections } from '../../../../engine/analysis/with-detections.ts';
import { detectionsIn } from '../../../../engine/rules/detections-in.ts';
import type { Audience } from '../journal/audiences.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { DatedRule } from './dated-rules.ts';
import type { Tracked } from './ledger.ts';
import { receiptTimes, recordsBefore } from './receipts.ts';
import { placed, type Recognised } from './recognise.ts';
import type { Sighting } from './sighting.ts';

/** Tells what evidence did to a session's findings from what a rebuild, a changed rule or retention did. */
export interface Causes {
  ruleOf(code: Finding['code']): DatedRule | undefined;
  /** Of findings that are new or worse, those that evidence made so, each with when its latest record was received. */
  news(changed: readonly Recognised[]): Promise<Map<Recognised, number>>;
  isCleared(missing: Tracked): Promise<boolean>;
}

interface Given {
  readonly store: Store;
  readonly settings: RuleSettings;
  readonly checkpoint: Checkpoint;
  readonly rules: readonly DatedRule[];
  readonly audiences: readonly Audience[];
  readonly now: number;
}

export function causesIn(given: Given, sighting: Sighting, { blindSpots }: Session): Causes {
  const { store, settings, checkpoint, rules, audiences, now } = given;
  const { tenant, key, ledger, hasNewEvidence, removed } = sighting;
  const isSameBasis = ledger?.basis === sighting.basis;
  // A rule also reads a session's relatives, which a rebuild may reach later than the session itself.
  const areRulesSteady = isSameBasis && (hasNewEvidence || checkpoint.followedAt >= checkpoint.rebuiltAt);
  const oldBefore = Math.max(checkpoint.oldBefore, removed.at);
  const ruleOf: Causes['ruleOf'] = (code) =>
    isCustomCode(code) ? rules.find(({ rule }) => rule.id === ruleOfCode(code)) : undefined;

  /** By place, the ranks that the records of the last look, or else the old ones, have under the present rules. */
  async function analyseEarlier(): Promise<ReadonlyMap<string, number>> {
    const records = ledger
      ? ledger.records - sighting.departed - removed.records
      : await recordsBefore(store, sighting, oldBefore);
    if (records <= 0) return new Map();
    const read = await readStoredSession(store, [tenant], { key, records }, settings);
    const reading = { ...read, searched: searchedSteps(read.session) };
    const [session = read.session] = await withDetections(
      store,
      tenant,
      [reading],
      await detectionsIn(store, tenant, now),
    );
    return new Map(placed(session).map(({ place, finding }) => [place, severityRank(finding.severity)]));
  }
  let analysed: ReturnType<typeof analyseEarlier> | undefined;
  const earlier = (): ReturnType<typeof analyseEarlier> => (analysed ??= analyseEarlier());

  async function isNews(each: Recognised, receivedAt: number): Promise<boolean> {
    const { finding, place, formerPlaces, tracked, quietRank } = each;
    if (isCustomCode(finding.code)) {
      // One that is known may be worse only because the rule's severity was raised.
      const savedAt = ruleOf(finding.code)?.[tracked || quietRank > 0 ? 'at' : 'matchingSince'];
      return receivedAt >= Math.max(savedAt ?? Infinity, areRulesSteady ? 0 : oldBefore);
    }
    if (ledger === undefined) {
      // A new record can also bring about a finding that cites only old ones.
      if (receivedAt >= oldBefore || sighting.receivedAt < oldBefore) return receivedAt >= oldBefore;
    } else if (!hasNewEvidence || isSameBasis) return hasNewEvidence;
    const ranks = await earlier();
    return [place, ...formerPlaces].every((one) => (ranks.get(one) ?? 0) < severityRank(finding.severity));
  }

  return {
    ruleOf,
    async news(changed) {
      const enough = ({ code }: Finding): number =>
        Math.max(oldBefore, ruleOf(code)?.at ?? 0, ...audiences.map(({ since }) => since));
      const times = await receiptTimes(
        store,
        sighting,
        changed.map(({ finding }) => finding),
        enough,
      );
      const news = new Map<Recognised, number>();
      for (const each of changed) {
        const receivedAt = times.get(each.finding) ?? 0;
        if (await isNews(each, receivedAt)) news.set(each, receivedAt);
      }
      return news;
    },
    async isCleared({ code, place, ruleAt, since, cites = [] }) {
      const wasThere = async (): Promise<boolean> => hasNewEvidence && (await earlier()).has(place);
      if (!isCustomCode(code)) return isSameBasis ? hasNewEvidence : wasThere();
      // Past a limit on a rule's matches or on a family's size, a finding may stand though it is not listed.
      if (blindSpots.some((spot) => spot.rules?.includes(code) && (spot.code === 'rule_limit' || spot.stepId === null)))
        return false;
      if (!areRulesSteady || ruleOf(code)?.at !== ruleAt) return wasThere();
      const tombstones = cites.length > 0 ? await store.getTombstones([tenant], { keys: cites }) : [];
      return tombstones.every(({ removedAt }) => removedAt < since);
    },
  };
}
