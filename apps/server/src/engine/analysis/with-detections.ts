import type { Witness } from '@acs/analysis';
import { type Session, searchedSteps } from '@acs/model';
import { type Detections, detect, isTakenBy, kinshipOf, type Reading, scenesOf, undetected } from '@acs/rules';
import { isDamage, type Store, sessionKey } from '@acs/store';
import pLimit from 'p-limit';
import { addKin } from '../sessions/kin.ts';
import { fromParts } from '../sessions/session-parts.ts';
import { witnessOf } from './read-session.ts';

export const READS_AT_ONCE = 8;

/** None where they are damaged: that session's own analysis says so, and it must not fail its relatives'. */
async function witnessesOf(store: Store, tenant: string, key: string): Promise<Witness[]> {
  const witnesses: Witness[] = [];
  try {
    for await (const block of store.readEvidence([tenant], key))
      for (const each of block) witnesses.push(witnessOf(each));
  } catch (error) {
    if (isDamage(error)) return [];
    throw error;
  }
  return witnesses;
}

export interface StoredReading extends Reading {
  readonly key: string;
  /** As it is in the index. */
  readonly stored: Session;
}

/** From the index, and from evidence only if one of these rules needs its content. */
export async function storedReading(
  store: Store,
  tenant: string,
  key: string,
  rules: Detections['rules'],
): Promise<StoredReading | null> {
  const found = await store.readParts([tenant], key);
  const stored = found && (await fromParts(found.item.id, found.parts));
  if (!stored?.steps.length) return null;
  const session = undetected(stored);
  const reading = { key, stored, session, searched: searchedSteps(session), witnesses: [] };
  const needsContent = isTakenBy(
    reading,
    rules.filter(({ patterns }) => patterns.length > 0),
  );
  return needsContent ? { ...reading, witnesses: await witnessesOf(store, tenant, key) } : reading;
}

/** The second pass: each session with the rules' findings and the mutes' marks. Its stored relatives are read as needed. */
export async function withDetections(
  store: Store,
  tenant: string,
  readings: readonly Reading[],
  detections: Detections,
): Promise<Session[]> {
  if (detections.rules.length + detections.mutes.size === 0) return readings.map(({ session }) => session);
  const seeing = detections.rules.filter(({ seesFamily }) => seesFamily);
  const ids = readings.flatMap((reading) => (isTakenBy(reading, seeing) ? reading.session.id : []));
  const kin = kinshipOf(readings.map(({ session }) => session));
  if (ids.length > 0) await addKin(store, tenant, ids, kin);

  const given = new Map(readings.map((reading) => [reading.session.id, reading]));
  // Only a count asks a pattern of another session's steps.
  const counting = seeing.filter(({ written }) => written.count !== undefined);
  const read = async (id: string): Promise<Reading | null> =>
    given.get(id) ?? storedReading(store, tenant, sessionKey(tenant, id), counting);
  const done = new Map<string, Session>();
  const take = (sessions: readonly Session[]): void => {
    for (const session of sessions) done.set(session.id, session);
  };
  for (const { of, others, isCut } of scenesOf(ids, kin)) {
    const relatives = others.length > 0 ? await pLimit(READS_AT_ONCE).map(others, read) : [];
    const own = of.flatMap((id) => given.get(id) ?? []);
    take(detect({ tenant, readings: own, relatives: relatives.filter((each) => each !== null), isCut }, detections));
  }
  return readings.flatMap(
    (reading) => done.get(reading.session.id) ?? detect({ tenant, readings: [reading] }, detections),
  );
}
