import type { QueueItem } from '@acs/model';
import type { Holder, Store } from '@acs/store';
import type { Checkpoint } from './checkpoint.ts';
import type { Ledger, Ledgers, Session } from './ledger.ts';

/** What can be known of a session without reading its analysis. */
export interface Sighting extends Session, Pick<Ledger, 'basis' | 'records' | 'departed'> {
  readonly id: string;
  /** Absent once it has been absorbed. */
  readonly item: QueueItem | undefined;
  readonly ledger: Ledger | undefined;
  readonly isDirty: boolean;
  /** Unix milliseconds, of its latest record. */
  readonly receivedAt: number;
  /** It has gained records since its ledger was written, or lost some to another session. */
  readonly hasNewEvidence: boolean;
  readonly hasRuleFindings: boolean;
  /** By retention. */
  readonly removed: { readonly records: number; readonly at: number };
  /** The keys of the sessions with a ledger that its records have been in. */
  readonly formers: readonly string[];
}

const byKey = <Some extends { readonly key: string }>(all: readonly Some[]): Map<string, Some> =>
  new Map(all.map((each) => [each.key, each]));

/** Of those that have findings, had some, or have records from one that had. It loads their ledgers. */
export async function sight(
  store: Store,
  { version }: Checkpoint,
  ledgers: Ledgers,
  given: readonly string[],
): Promise<Sighting[]> {
  const items = byKey((await store.getSessions('all', given)).map(({ item }) => item));
  const members = await store.membersOf('all', given);
  const absent = given.filter((key) => !items.has(key));
  const sessions: Session[] = [...items.values(), ...(absent.length > 0 ? await store.readHolders('all', absent) : [])];
  const absorbedBy = (key: string): readonly string[] => members.get(key)?.absorbed ?? [];
  await ledgers.load(sessions.flatMap(({ tenant, key }) => [key, ...absorbedBy(key)].map((key) => ({ tenant, key }))));
  const formersOf = (key: string): string[] => absorbedBy(key).filter((each) => ledgers.get(each));
  const keys = sessions.flatMap(({ key }) =>
    items.get(key)?.findingCount || ledgers.get(key) || formersOf(key).length > 0 ? key : [],
  );
  if (keys.length === 0) return [];

  const giversOf = (key: string): string[] => [key, ...(members.get(key)?.runs.map(([giver]) => giver) ?? [])];
  const holders = byKey<Holder>(await store.readHolders('all', [...new Set(keys.flatMap(giversOf))]));
  const tombstones = byKey(await store.getTombstones('all', { keys }));
  const ofRules = { op: 'pattern', field: 'finding', pattern: ['custom.', ''] } as const;
  const ruled = new Set(await store.listKeys('all', { op: 'and', of: [{ op: 'keys', keys }, ofRules] }));
  return keys.flatMap((key): Sighting | [] => {
    const [holder, item, ledger] = [holders.get(key), items.get(key), ledgers.get(key)];
    if (holder === undefined) return [];
    const removed = { records: tombstones.get(key)?.records ?? 0, at: tombstones.get(key)?.removedAt ?? 0 };
    const departed = item?.departedRecords ?? 0;
    const records = (item?.recordCount ?? 0) + departed + removed.records;
    return {
      ...{ key, tenant: holder.tenant, id: holder.id, item, ledger, isDirty: holder.isDirty },
      ...{ records, departed, removed, basis: `${version} ${removed.records}`, formers: formersOf(key) },
      receivedAt: giversOf(key).reduce((latest, each) => Math.max(latest, holders.get(each)?.receivedAt ?? 0), 0),
      hasNewEvidence: records !== ledger?.records || departed !== ledger.departed,
      hasRuleFindings: ruled.has(key) || !!ledger?.findings.some(({ ruleAt }) => ruleAt !== undefined),
    };
  });
}

/** A rebuild changes every session, and only those with a rule's findings need to be read for it. */
export function isWorthReading(sighting: Sighting, { oldBefore }: Checkpoint, now: number): boolean {
  const { item, ledger, isDirty, hasRuleFindings } = sighting;
  if (ledger === undefined) return hasRuleFindings || sighting.receivedAt >= oldBefore || sighting.formers.length > 0;
  const isDue = ledger.dueAt !== null && ledger.dueAt <= now;
  // What has arrived may clear a finding, so its analysis is waited for. Only one is, or a busy session would never alert.
  if (item?.revision === ledger.revision) return isDue && !isDirty;
  return isDue || sighting.hasNewEvidence || hasRuleFindings;
}
