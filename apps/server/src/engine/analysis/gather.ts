import type { Witness } from '@acs/analysis';
import { type Giver, type Holder, type Members, StoreError, sessionKey, shortHash, shortHashes } from '@acs/store';
import { formatCount } from '@acs/text';
import pLimit from 'p-limit';
import { byShortHash, type Holdings } from './holdings.ts';

/** A session is analysed in memory. Past this its evidence is still kept. */
export const MAX_SESSION_RECORDS = 1_000_000;
const HOLDERS_AT_ONCE = 8;

export const tooManyRecords = (count: number): string =>
  `It has ${formatCount(count)} records, and the limit for one session is ${formatCount(MAX_SESSION_RECORDS)}.`;

export interface Gathered {
  readonly witnesses: readonly Witness[];
  /** Absent while the session is just its own evidence. */
  readonly members?: Members;
}

/** A holder's own records that stay with it. */
function keptBy(holder: Holder): Giver[] {
  const shares = holder.ties?.shares ?? [];
  const own = shares.length === 0 ? {} : shares.find(({ to }) => to === holder.id);
  return own && holder.recordCount > 0 ? [{ ...own, holder }] : [];
}

async function taken({ holder, records }: Giver, holdings: Holdings): Promise<readonly Witness[]> {
  const all = holder.recordCount > 0 ? await holdings(holder.key) : [];
  if (records === undefined) return all;
  const stored = byShortHash(all);
  return [...new Set(shortHashes(records))].flatMap((short) => stored.get(short) ?? []);
}

/** The earlier runs less what has left them, then what is new. So a session's first records stay its first. */
function runsOf(earlier: Members['runs'], present: ReadonlyMap<string, readonly string[]>): Members['runs'] {
  const unplaced = new Map<string, number>();
  for (const short of [...present.values()].flat()) unplaced.set(short, (unplaced.get(short) ?? 0) + 1);
  const place = (short: string): boolean => {
    const left = unplaced.get(short) ?? 0;
    unplaced.set(short, left - 1);
    return left > 0;
  };
  const runs: [string, string][] = [];
  for (const [key, shorts] of [...earlier.map(([key, list]) => [key, shortHashes(list)] as const), ...present]) {
    const records = present.has(key) ? shorts.filter(place).join('') : '';
    const last = runs.at(-1);
    if (last?.[0] === key) last[1] += records;
    else if (records !== '') runs.push([key, records]);
  }
  return runs;
}

/** The holders of the earlier runs that do not give all their records any more. */
export function withholding(members: Members | undefined, givers: readonly Giver[], own: string): Set<string> {
  const keys = new Set(members?.runs.map(([key]) => key));
  keys.delete(own);
  for (const { holder, records } of givers) if (records === undefined) keys.delete(holder.key);
  return keys;
}

interface Gathering {
  readonly holder: Holder;
  readonly givers: readonly Giver[];
  /** What its last analysis covered. */
  readonly before: Members | undefined;
  /** Those of `withholding` that are still stored. What retention took has not gone to another session. */
  readonly others: readonly Holder[];
  /** Where its givers' records went before. A conversation among them may have passed them on. */
  readonly formers: readonly Holder[];
  /** Of these absorbed addresses, those whose holders retention has removed. Their notes stay with the session. */
  removedAmong(keys: readonly string[]): Promise<Iterable<string>>;
}

/** All the records of the session that has a holder's id. */
export async function gather(
  { holder, givers, before, others, formers, removedAmong }: Gathering,
  holdings: Holdings,
): Promise<Gathered> {
  const isPassedOn = holder.recordCount === 0 && !!holder.ties?.shares.length;
  const all = [...keptBy(holder), ...(isPassedOn ? [] : givers)];
  const size = all.reduce(
    (sum, each) => sum + (each.records ? shortHashes(each.records).length : each.holder.recordCount),
    0,
  );
  if (size > MAX_SESSION_RECORDS) throw new StoreError('refused', tooManyRecords(size));
  const lists = await pLimit(HOLDERS_AT_ONCE).map(all, (giver) => taken(giver, holdings));
  if (!before && all.every((each) => each.holder === holder && !each.records)) return { witnesses: lists[0] ?? [] };

  const present = new Map<string, string[]>(all.map((giver) => [giver.holder.key, []]));
  for (const [at, giver] of all.entries())
    for (const { record } of lists[at] ?? []) present.get(giver.holder.key)?.push(shortHash(record));
  const earlier = before?.runs ?? [];
  const runs = runsOf(earlier, present);

  let departed = before?.departed ?? 0;
  const given = new Map(others.map(({ key }) => [key, new Set(present.get(key))]));
  for (const [key, records] of earlier.filter(([key]) => given.has(key))) {
    const stored = byShortHash(await holdings(key));
    departed += shortHashes(records).filter((short) => stored.has(short) && !given.get(key)?.has(short)).length;
  }

  const ids = new Set(
    [holder, ...all.map((each) => each.holder)].flatMap(({ id, ties }) => [id, ...(ties?.former ?? [])]),
  );
  for (const { ties } of formers)
    for (const id of [...(ties?.shares.map(({ to }) => to) ?? []), ...(ties?.former ?? [])]) ids.add(id);
  ids.delete(holder.id);
  const absorbed = Array.from(ids, (id) => sessionKey(holder.tenant, id));
  const named = new Set(absorbed);
  const unnamed = before?.absorbed.filter((key) => !named.has(key)) ?? [];
  for (const key of unnamed.length > 0 ? await removedAmong(unnamed) : []) absorbed.push(key);
  return { witnesses: lists.flat(), members: { runs, absorbed, departed } };
}
