import { DEMO_TENANT, type Filter, type RuleSettings } from '@acs/model';
import { type Store, StoreError, type WorkChange } from '@acs/store';
import { readAudiences } from '../journal/audiences.ts';
import { appending, type Entry } from '../journal/journal.ts';
import { type Stages, transact } from '../journal/transaction.ts';
import { type Checkpoint, changeCheckpoint, readCheckpoint, timeReached } from './checkpoint.ts';
import { datedRules } from './dated-rules.ts';
import { type Ledger, ledgersIn } from './ledger.ts';
import { look, MOVE_MS, type Round } from './look.ts';
import { isWorthReading, type Sighting, sight } from './sighting.ts';
import { dueWaits, newWaits } from './waits.ts';

/** By key, why a session could not be looked at. It is tried again after `UNREAD_MS`. */
export type Unread = Map<string, string>;

/** Where `followIndex` runs. */
export type AlertRunner = (settings: RuleSettings) => Promise<Unread>;

interface Pass extends Pick<Round, 'store' | 'settings' | 'checkpoint'> {
  readonly now: () => number;
  readonly unread: Unread;
}

/** Of one transaction. */
const SESSIONS = 500;
const FINDINGS = 5000;
const READ_AT_ONCE = 8;
const RECORDS_AT_ONCE = 10_000;
const UNREAD_MS = 60_000;

/** Those that share no ledger and are small are read together. */
function* inGroups(all: readonly Sighting[]): Generator<Sighting[]> {
  const isAlone = ({ formers, records }: Sighting): boolean => formers.length > 0 || records > RECORDS_AT_ONCE;
  const together = all.filter((each) => !isAlone(each));
  while (together.length > 0) yield together.splice(0, READ_AT_ONCE);
  for (const each of all.filter(isAlone)) yield [each];
}

async function plan(pass: Pass, keys: readonly string[], waitsDone: readonly WorkChange[]): Promise<Stages> {
  const { store, checkpoint, unread } = pass;
  const [now, ledgers] = [pass.now(), ledgersIn(store)];
  const sightings = keys.length > 0 ? await sight(store, checkpoint, ledgers, keys) : [];
  if (sightings.length === 0) return [waitsDone];
  const rules = new Map<string, ReturnType<Round['rulesOf']>>();
  const rulesOf: Round['rulesOf'] = (tenant) => {
    const known = rules.get(tenant) ?? datedRules(store, tenant);
    rules.set(tenant, known);
    return known;
  };
  const round: Round = { ...pass, now, ledgers, rulesOf, audiences: await readAudiences(store) };
  const waits = new Map<string, number>();
  const lookOrNote = (sighting: Sighting): Promise<Entry[]> =>
    look(round, sighting).catch((error: Error) => {
      if (error instanceof StoreError && error.fault === 'unavailable') throw error;
      unread.set(sighting.key, error.message);
      waits.set(sighting.key, now + UNREAD_MS);
      return [];
    });

  const entries: Entry[][] = [];
  let findings = 0;
  for (const group of inGroups(sightings.filter((each) => isWorthReading(each, checkpoint, now)))) {
    if (findings > FINDINGS) for (const { key } of group) waits.set(key, now);
    else entries.push(...(await Promise.all(group.map(lookOrNote))));
    for (const { item, ledger } of group) findings += Math.max(item?.findingCount ?? 0, ledger?.findings.length ?? 0);
  }

  const changes = ledgers.changes();
  const dueBefore = new Map(sightings.map(({ key, ledger }) => [key, waitsDone.length > 0 ? null : ledger?.dueAt]));
  for (const key of new Set([...dueBefore.keys(), ...changes.map(({ id }) => id)])) {
    const dueAt: Ledger['dueAt'] = ledgers.get(key)?.dueAt ?? null;
    if (dueAt === null || dueAt === dueBefore.get(key) || waits.has(key)) continue;
    waits.set(key, dueAt > now ? dueAt : now + MOVE_MS);
  }
  const { pages, head } = await appending(store, entries.flat(), now);
  return [
    [...pages, ...changes, ...newWaits(waits)],
    [...head, ...waitsDone],
  ];
}

/** Whether there were any. */
async function lookAtDue(pass: Pass, until: number): Promise<boolean> {
  let count = 0;
  await transact(pass.store, async () => {
    const { keys, done } = await dueWaits(pass.store, until, SESSIONS);
    count = done.length;
    return plan(pass, [...keys], done);
  });
  return count > 0;
}

/**
 * Raises what the sessions analysed since the checkpoint call for, whichever process analysed them, and what has now
 * settled. Looking at a session twice raises nothing twice, so it may be cut short, and replicas may run it at once.
 */
export async function followIndex(store: Store, settings: RuleSettings, now: () => number): Promise<Unread> {
  const checkpoint = await readCheckpoint(store);
  const pass: Pass = { store, settings, checkpoint, now, unread: new Map() };
  const reached = await timeReached(store, checkpoint, now());
  const { revision } = await store.indexStamp('all');
  const notDemo: Filter = { op: 'not', of: { op: 'term', field: 'tenant', value: DEMO_TENANT } };
  const changed: Filter = { op: 'and', of: [{ op: 'changed', after: checkpoint.revision }, notDemo] };
  const keys = revision > checkpoint.revision ? await store.listKeys('all', changed) : [];
  for (let start = 0; start < keys.length; start += SESSIONS) {
    if (start > 0) await lookAtDue(pass, now());
    await transact(store, () => plan(pass, keys.slice(start, start + SESSIONS), []));
  }
  const moved = await changeCheckpoint(store, (kept): Checkpoint => {
    const times = kept.version === checkpoint.version ? reached : {};
    if (revision <= kept.revision && Object.keys(times).length === 0) return kept;
    return { ...kept, ...times, revision: Math.max(revision, kept.revision) };
  });
  for (const until = now(); await lookAtDue({ ...pass, checkpoint: moved }, until); );
  return pass.unread;
}
