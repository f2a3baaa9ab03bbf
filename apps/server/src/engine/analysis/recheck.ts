import { codeOfRule, type Filter } from '@acs/model';
import { candidatesOf, type Detections, detectedPart, familiesOf, kinshipOf } from '@acs/rules';
import { type Store, sessionKey } from '@acs/store';
import pLimit from 'p-limit';
import { detectionsIn } from '../rules/detections-in.ts';
import { addKin, HAS_SUBAGENTS } from '../sessions/kin.ts';
import { READS_AT_ONCE, type StoredReading, storedReading, withDetections } from './with-detections.ts';

/*
 * Rules are tried on stored analyses, and only a session in which they now give something else is analysed again. So the
 * index has one writer, and nothing else of it changes.
 */

const RECORDS_AT_ONCE = 100_000;
const KEYS_AT_ONCE = 2000;

/** The sessions that have a good analysis, as many at a time as fit in memory. */
export async function* storedReadings(
  store: Store,
  tenant: string,
  keys: readonly string[],
  rules: Detections['rules'],
): AsyncGenerator<StoredReading[]> {
  const held = new Map((await store.getSessions([tenant], keys)).map(({ item }) => [item.key, item]));
  const items = keys.flatMap((key) => held.get(key) ?? []).filter(({ analysisError }) => analysisError === null);
  while (items.length > 0) {
    let records = 0;
    const end = items.findIndex(({ recordCount }) => {
      records += recordCount;
      return records > RECORDS_AT_ONCE;
    });
    const some = items.splice(0, end < 0 ? items.length : Math.max(end, 1));
    const read = await pLimit(READS_AT_ONCE).map(some, ({ key }) => storedReading(store, tenant, key, rules));
    yield read.filter((each) => each !== null);
  }
}

/** Gives the number of sessions that it made dirty. */
export async function recheck(store: Store, tenant: string, keys: readonly string[], now: number): Promise<number> {
  const detections = await detectionsIn(store, tenant, now);
  const outdated: string[] = [];
  for await (const readings of storedReadings(store, tenant, keys, detections.rules)) {
    for (const [at, session] of (await withDetections(store, tenant, readings, detections)).entries())
      if (detectedPart(session) !== detectedPart(readings[at]?.stored ?? session)) outdated.push(session.id);
  }
  if (outdated.length > 0) await store.touch(tenant, outdated);
  return outdated.length;
}

/** A rule by its id, or a mute by its id and the code that it names. */
export type Changed = { readonly rule: string } | { readonly mute: string; readonly code: string };

/** The keys of the sessions in which the changes may make a difference. */
export async function affectedBy(
  store: Store,
  tenant: string,
  changes: readonly Changed[],
  now: number,
): Promise<string[]> {
  const { rules, mutes } = await detectionsIn(store, tenant, now);
  const holding = (field: 'finding' | 'unchecked' | 'mute', value: string): Filter => ({ op: 'term', field, value });
  function filtersOf(change: Changed): Filter[] {
    if ('mute' in change) {
      const isInForce = mutes.get(change.code)?.some(({ written }) => written.id === change.mute);
      return [isInForce ? holding('finding', change.code) : holding('mute', change.mute)];
    }
    const code = codeOfRule(change.rule);
    const candidates = rules.flatMap((rule) => (rule.code === code ? candidatesOf(rule.written) : []));
    return [holding('finding', code), holding('unchecked', code), ...candidates];
  }
  const keys = new Set<string>();
  for (const filter of changes.flatMap(filtersOf))
    for (const key of await store.listKeys([tenant], filter)) keys.add(key);
  return [...keys];
}

/** Rechecks the relatives of the sessions analysed since a revision. Gives the number that it made dirty. */
export async function recheckFamilies(store: Store, tenant: string, after: number, now: number): Promise<number> {
  if ((await store.countSessions([tenant], HAS_SUBAGENTS)) === 0) return 0;
  const kin = kinshipOf([]);
  const ids: string[] = [];
  for (const keys = await store.listKeys([tenant], { op: 'changed', after }); keys.length > 0; ) {
    for (const { item, outline } of await store.getSessions([tenant], keys.splice(-KEYS_AT_ONCE))) {
      if (outline === null) continue;
      ids.push(item.id);
      kin.subagents.set(item.id, outline.subagents);
      kin.steps.set(item.id, item.stepCount);
    }
  }
  if (ids.length === 0) return 0;
  await addKin(store, tenant, ids, kin);
  const related = new Set(familiesOf(ids, kin.subagents).flatMap(({ sees }) => (sees.length > 1 ? sees : [])));
  let outdated = 0;
  for (const keys = Array.from(related, (id) => sessionKey(tenant, id)); keys.length > 0; )
    outdated += await recheck(store, tenant, keys.splice(0, KEYS_AT_ONCE), now);
  return outdated;
}
