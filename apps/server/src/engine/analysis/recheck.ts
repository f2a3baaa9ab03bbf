import { codeOfRule, type Filter } from '@acs/model';
import { candidatesOf, detectedPart, familiesOf, kinshipOf } from '@acs/rules';
import { type Store, sessionKey } from '@acs/store';
import { detectionsIn } from '../rules/detections-in.ts';
import { batchesOf, inFamilyBatches } from '../sessions/family-batches.ts';
import { addKin } from '../sessions/kin.ts';
import { storedReadings } from './stored-readings.ts';
import { withDetections } from './with-detections.ts';

/*
 * Rules are tried on stored analyses, and only a session in which they now give something else is analysed again. So the
 * index has one writer, and nothing else of it changes.
 */

const KEYS_AT_ONCE = 2000;

export interface Rechecked {
  /** How many it made dirty. */
  readonly outdated: number;
  /** The keys of those on which the rules could not be tried. */
  readonly unread: readonly string[];
}

export async function recheck(store: Store, tenant: string, keys: readonly string[], now: number): Promise<Rechecked> {
  const detections = await detectionsIn(store, tenant, now);
  const outdated: string[] = [];
  const unread = new Set(keys);
  for await (const readings of storedReadings(store, tenant, keys, detections.rules)) {
    for (const { key } of readings) unread.delete(key);
    for (const [at, session] of (await withDetections(store, tenant, readings, detections)).entries())
      if (detectedPart(session) !== detectedPart(readings[at]?.stored ?? session)) outdated.push(session.id);
  }
  if (outdated.length > 0) await store.touch(tenant, outdated);
  return { outdated: outdated.length, unread: [...unread] };
}

/** A rule by its id, or a mute by its id and the code that it names. */
export type Changed = { readonly rule: string } | { readonly mute: string; readonly code: string };

/** The keys of the sessions in which the changes may make a difference, in batches. */
export async function affectedBy(
  store: Store,
  tenant: string,
  changes: readonly Changed[],
  now: number,
): Promise<string[][]> {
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
  return inFamilyBatches(store, tenant, [...keys]);
}

/** The keys of the families of the sessions analysed since a revision, in batches. */
export async function familiesSince(store: Store, tenant: string, after: number): Promise<string[][]> {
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
  if (ids.length === 0) return [];
  await addKin(store, tenant, ids, kin);
  const families = familiesOf(ids, kin.subagents).filter(({ sees }) => sees.length > 1);
  return batchesOf(families.map(({ sees }) => sees.map((id) => sessionKey(tenant, id))));
}
