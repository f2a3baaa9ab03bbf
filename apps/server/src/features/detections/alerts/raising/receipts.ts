import type { Finding } from '@acs/model';
import { isDamage, type Store, sessionKey } from '@acs/store';
import { fromParts } from '../../../../engine/sessions/session-parts.ts';
import type { Sighting } from './sighting.ts';

/** The keys of the other sessions whose steps a rule's finding cites. */
export const citedKeys = (tenant: string, { cited = [] }: Finding): string[] => [
  ...new Set(cited.flatMap(({ sessionId }) => (sessionId === undefined ? [] : sessionKey(tenant, sessionId)))),
];

/** How many of a session's first records were received before a time. */
export async function recordsBefore(store: Store, { tenant, key }: Sighting, time: number): Promise<number> {
  let count = 0;
  for await (const block of store.readEvidence([tenant], key))
    for (const { receivedAt } of block) {
      if (receivedAt >= time) return count;
      count++;
    }
  return count;
}

/** By SHA-256. What is damaged is left out. */
async function timesOf(
  store: Store,
  tenant: string,
  key: string,
  records: readonly string[],
): Promise<Map<string, number>> {
  try {
    const read = records.length > 0 ? await store.readRecords([tenant], key, [...new Set(records)]) : [];
    return new Map(read.map(({ sha256, receivedAt }) => [sha256, receivedAt]));
  } catch (error) {
    if (isDamage(error)) return new Map();
    throw error;
  }
}

/**
 * When the latest record that each finding rests on was received. The steps that it cites in other sessions count too,
 * but are read only if its own records are from before `enough`.
 */
export async function receiptTimes(
  store: Store,
  { tenant, key, receivedAt }: Sighting,
  findings: readonly Finding[],
  enough: (finding: Finding) => number,
): Promise<Map<Finding, number>> {
  const latestOf = (records: readonly string[], times: ReadonlyMap<string, number>): number =>
    records.reduce((latest, each) => Math.max(latest, times.get(each) ?? 0), 0);
  const own = await timesOf(
    store,
    tenant,
    key,
    findings.flatMap(({ records }) => records),
  );
  const latest = new Map(findings.map((each) => [each, latestOf(each.records, own) || receivedAt]));
  const early = findings.filter((each) => each.cited && (latest.get(each) ?? 0) < enough(each));
  for (const other of new Set(early.flatMap((each) => citedKeys(tenant, each)))) {
    const { steps } = await fromParts('', (await store.readParts([tenant], other))?.parts ?? []);
    const witnesses = new Map(steps.map((step) => [step.id, step.witnesses]));
    const recordsOf = ({ cited = [] }: Finding): string[] =>
      cited.flatMap(({ stepId }) => witnesses.get(stepId)?.map(({ record }) => record) ?? []);
    const times = await timesOf(store, tenant, other, early.flatMap(recordsOf));
    for (const each of early) latest.set(each, Math.max(latest.get(each) ?? 0, latestOf(recordsOf(each), times)));
  }
  return latest;
}
