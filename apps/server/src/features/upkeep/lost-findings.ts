import type { Witness } from '@acs/analysis';
import { type Finding, findingName, type RuleSettings, type RuntimeLoss, severityRank } from '@acs/model';
import type { Store } from '@acs/store';
import { sessionOf } from '../../engine/analysis/read-session.ts';
import { tenantDigests } from '../../engine/analysis/tenant-digests.ts';
import { withDetections } from '../../engine/analysis/with-detections.ts';
import { keptDetections } from '../../engine/rules/detections-in.ts';
import { rulesInForce } from '../../engine/rules/kept-rules.ts';
import { fromParts } from '../../engine/sessions/session-parts.ts';
import type { Expired } from './expired.ts';
import { isPromoting } from './runtime-families.ts';

const placeOf = ({ code, stepId }: Finding): string => `${code} ${stepId}`;

/** A session's findings of medium or worse that the kept records alone do not raise, or raise as milder. */
export async function lostFindings(
  store: Store,
  { tenant, key, id }: Expired,
  kept: readonly Witness[],
  settings: RuleSettings,
): Promise<RuntimeLoss['findings']> {
  const stored = await store.readParts([tenant], key);
  if (stored === null || !isPromoting(stored.item)) return [];
  const { findings } = await fromParts(id, stored.parts);
  const ranks = new Map<string, number>();
  const left = kept.length > 0 ? sessionOf(id, kept, settings, await tenantDigests(store, tenant)) : null;
  const readings = left?.steps.length ? [{ session: left, witnesses: kept }] : [];
  const rules = keptDetections(await rulesInForce(store, tenant));
  for (const each of (await withDetections(store, tenant, readings, rules)).flatMap((session) => session.findings))
    ranks.set(placeOf(each), Math.max(ranks.get(placeOf(each)) ?? 0, severityRank(each.severity)));
  const lost = findings.filter(
    (each) => isPromoting(each) && severityRank(each.severity) > (ranks.get(placeOf(each)) ?? 0),
  );
  const named = lost.map((each) => ({ severity: each.severity, title: findingName(each) }));
  return [...new Map(named.map((each) => [`${each.severity} ${each.title}`, each])).values()];
}
