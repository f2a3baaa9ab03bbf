import type { Witness } from '@acs/analysis';
import { type Session, searchedSteps } from '@acs/model';
import { type Detections, isTakenBy, type Reading, undetected } from '@acs/rules';
import { isDamage, type Store } from '@acs/store';
import pLimit from 'p-limit';
import { fromParts } from '../sessions/session-parts.ts';
import { witnessOf } from './read-session.ts';

const READS_AT_ONCE = 8;
export const RECORDS_AT_ONCE = 100_000;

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
async function storedReading(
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

/** It leaves out those whose analysis is gone or damaged. */
export async function readAnalyses(
  store: Store,
  tenant: string,
  keys: readonly string[],
  rules: Detections['rules'],
): Promise<StoredReading[]> {
  const read = await pLimit(READS_AT_ONCE).map(keys, (key) =>
    storedReading(store, tenant, key, rules).catch((error: unknown) => {
      if (isDamage(error)) return null;
      throw error;
    }),
  );
  return read.filter((each) => each !== null);
}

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
    yield await readAnalyses(
      store,
      tenant,
      some.map(({ key }) => key),
      rules,
    );
  }
}
