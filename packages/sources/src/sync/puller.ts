import { z } from 'zod';
import type { Backend, Period, Reading, Shortfall } from '../contract/backend.ts';
import { Coverage, coverageSchema } from './coverage.ts';
import { asSourceError } from './failure.ts';
import type { Host, Reader, SessionReading } from './reader.ts';
import { WatchList, watchListSchema } from './watch-list.ts';

/** All in milliseconds. */
export interface PullSettings {
  readonly lookback: number;
  readonly interval: number;
  readonly overlap: number;
  /** Every instant is read once more at each of these ages, for what arrived late. */
  readonly recheck: readonly number[];
}

const checkpointSchema = z.object({
  coverage: coverageSchema,
  rechecks: z.array(z.object({ age: z.number(), until: z.number() })),
  watched: watchListSchema,
  syncedAt: z.number().nullable(),
});

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A backfill takes longer slices while they hold fewer records than this, so that a poll never waits long. */
const SLICE_RECORDS = 10_000;
const REFETCHES_PER_POLL = 20;

/** Keeps up with a backend: polls come first, then the backfill, rechecks, retries and open sessions. */
export function createPuller(backend: Backend, settings: PullSettings, host: Host, checkpoint: unknown): Reader {
  const { lookback, interval, overlap } = settings;
  const horizon = (): number => host.now() - backend.settleMs;
  const saved = checkpointSchema.safeParse(checkpoint).data;
  const start = horizon();
  const coverage = new Coverage(saved?.coverage ?? { from: start, to: start, owed: [], lost: [] });
  const watched = new WatchList(saved?.watched ?? [], overlap);
  const rechecks = settings.recheck.map(
    (age) => saved?.rechecks.find((each) => each.age === age) ?? { age, until: coverage.state.to - age },
  );
  coverage.extend({ from: host.now() - lookback, to: start }, overlap);
  // A restart often follows a cure.
  coverage.hurry();
  let syncedAt = saved?.syncedAt ?? null;
  let polledUntil = Math.min(saved?.coverage.to ?? start, start);
  let failing = false;
  let pollAt = 0;
  let refetches: string[] = [];
  let refetchBudget = 0;
  let justPolled = false;
  let stride = HOUR;

  async function read(
    ask: (reading: Reading) => Promise<Shortfall[]>,
    isRecent: boolean,
    signal: AbortSignal,
  ): Promise<SessionReading> {
    const counts = { records: 0, duplicates: 0, rejected: 0 };
    const shortfalls = await ask({
      signal,
      async deliver(items) {
        signal.throwIfAborted();
        const receipt = await host.ingest([items], null);
        counts.records += receipt.records;
        counts.duplicates += receipt.duplicates;
        counts.rejected += receipt.rejected.length + receipt.rejectedUnlisted;
        if (isRecent && receipt.records > 0) for (const id of receipt.sessionIds) watched.sawActivity(id, host.now());
      },
    });
    return { ...counts, shortfalls };
  }

  async function readPeriod(asked: Period, attempts: number, signal: AbortSignal): Promise<number> {
    const owe = (period: Period, reason: string): void =>
      coverage.fail(period, reason, attempts + 1, host.now(), interval);
    const isRecent = asked.to > host.now() - DAY;
    const reading = await read((to) => backend.readPeriod(asked, to), isRecent, signal).catch((error: unknown) => {
      if (!signal.aborted) owe(asked, asSourceError(error).message);
      throw error;
    });
    coverage.settle(asked);
    for (const { reason, lasting, sessionIds = [], period = asked } of reading.shortfalls) {
      const atLeastAnInstant = { from: period.from, to: Math.max(period.to, period.from + 1) };
      if (!lasting) owe(atLeastAnInstant, reason);
      else if (sessionIds.length === 0 || !sessionIds.every((id) => watched.fellShort(id, reason, true, host.now())))
        coverage.lose(atLeastAnInstant, reason);
    }
    return reading.records + reading.duplicates;
  }

  async function poll(signal: AbortSignal): Promise<void> {
    const now = host.now();
    const to = horizon();
    // After a long absence the newest hour comes first, and the rest stays owed.
    const from = Math.max(Math.max(Math.min(polledUntil, to), to - HOUR) - overlap, coverage.state.from);
    // Only the time before the poll is owed meanwhile, so that a poll under way is no gap.
    if (from > coverage.state.to) coverage.extend({ from, to: from }, overlap);
    try {
      if (from < to) await readPeriod({ from, to }, 0, signal);
      failing = false;
    } catch (error) {
      failing = true;
      throw error;
    } finally {
      // By now the poll's period is read or owed.
      if (!signal.aborted) coverage.state.to = polledUntil = to;
    }
    syncedAt = host.now();
    pollAt = now + interval;
    refetches = watched.due(now);
    refetchBudget = REFETCHES_PER_POLL;
  }

  /** A backend that cannot search all time says so for every session. Before the covered period that is no gap. */
  const ownShortfalls = ({ shortfalls }: SessionReading): Shortfall[] =>
    shortfalls.filter(({ period, sessionIds }) => sessionIds?.length || !period || period.to > coverage.state.from);

  async function readSession(id: string, signal: AbortSignal): Promise<SessionReading> {
    const reading = await read((to) => backend.readSession(id, to), false, signal);
    const own = ownShortfalls(reading);
    const shortfall = own.find(({ lasting }) => !lasting) ?? own[0];
    if (shortfall) watched.fellShort(id, shortfall.reason, shortfall.lasting, host.now());
    // An empty answer may only mean that the backend has forgotten the session, which closes no gap.
    else if (watched.hasGap(id) && reading.records + reading.duplicates > 0)
      watched.wasReadWhole(id, false, host.now());
    return reading;
  }

  /** An ended session that was shorter than the overlap had all its spans in the polls, and costs no request. */
  async function refetch(signal: AbortSignal): Promise<void> {
    for (let id = refetches.shift(); id !== undefined; id = refetches.shift()) {
      const known = await host.describe(id);
      if (known?.ended && known.durationMs < overlap && !watched.hasGap(id)) {
        watched.wasReadWhole(id, true, host.now());
        continue;
      }
      if (--refetchBudget === 0) refetches = [];
      try {
        const reading = await readSession(id, signal);
        if (ownShortfalls(reading).length === 0) watched.wasReadWhole(id, known?.ended === true, host.now());
        if (reading.records > 0) watched.sawActivity(id, host.now());
      } catch (error) {
        if (!signal.aborted) watched.fellShort(id, asSourceError(error).message, false, host.now());
        throw error;
      }
      return;
    }
  }

  async function recheck(cursor: (typeof rechecks)[number], signal: AbortSignal): Promise<void> {
    const from = Math.max(cursor.until, coverage.state.from);
    const to = Math.min(horizon() - cursor.age, from + stride);
    try {
      if (from < to) await readPeriod({ from, to }, 0, signal);
    } finally {
      // A recheck that failed is owed like any other read.
      if (!signal.aborted) cursor.until = to;
    }
  }

  async function work(signal: AbortSignal): Promise<boolean> {
    const now = host.now();
    const due = rechecks.find(({ age, until }) => horizon() - age - until >= Math.max(age / 4, interval));
    const owed = coverage.nextOwed(now, stride);
    // A poll that outlasts the interval leaves a turn to the rest, which would otherwise starve.
    const mayPoll = !justPolled || !(refetches.length > 0 || due || owed);
    justPolled = false;
    if (mayPoll && (now >= pollAt || now < pollAt - interval)) {
      await poll(signal);
      justPolled = true;
    } else if (owed && owed.attempts === 0) {
      const count = await readPeriod({ from: owed.from, to: owed.to }, 0, signal);
      stride = count < SLICE_RECORDS ? Math.min(2 * stride, DAY) : Math.max(Math.floor(stride / 2), HOUR / 12);
    } else if (due) await recheck(due, signal);
    else if (owed) await readPeriod({ from: owed.from, to: owed.to }, owed.attempts, signal);
    else if (refetches.length > 0) await refetch(signal);
    else return false;
    return true;
  }

  return {
    step: async (signal) => ((await work(signal)) ? host.now() : Math.min(pollAt, coverage.dueAt())),
    checkpoint: () => ({ coverage: coverage.state, rechecks, watched: watched.state, syncedAt }),
    progress: () => ({
      syncedAt,
      failing,
      covers: { from: coverage.state.from, to: coverage.state.to },
      following: watched.following(),
      gaps: [...coverage.gaps(), ...watched.gaps()],
    }),
    retry() {
      coverage.reclaimLost();
      coverage.hurry();
      watched.retry();
      pollAt = 0;
    },
    readSession,
  };
}
