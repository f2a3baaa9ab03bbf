import type { RuleSettings } from '@acs/model';
import { type DirtyQuery, type DirtySession, type Store, StoreError } from '@acs/store';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { MAX_SESSION_RECORDS, tooManyRecords } from './gather.ts';
import { batchRecords, type Indexed, indexVersion } from './index-sessions.ts';

/** Where `indexSessions` runs. Runs at the same time each have a thread. */
export interface IndexRunner {
  run(sessions: readonly DirtySession[], settings: RuleSettings): Promise<Indexed>;
  close(): Promise<void>;
}

export interface Indexer {
  /** Has every session analysed again that these rules and settings have not analysed. For the server alone. */
  requireRules(): Promise<void>;
  /** Resolves once all the evidence stored so far is analysed. */
  settle(onProgress?: (sessions: number) => void): Promise<void>;
  /**
   * Keeps analysing whatever becomes dirty, also through another process, until `stop`. Sessions past `maxRecords` are
   * left to `settle`.
   */
  watch(maxRecords?: number): void;
  /** From now on two threads share each batch. For a command that has no requests to answer. */
  hurry(): void;
  stop(): Promise<void>;
}

interface IndexerOptions {
  readonly store: Store;
  readonly runner: IndexRunner;
  readonly now: () => number;
  readonly log: Logger;
  readonly settings: RuleSettings;
}

const BATCH_SESSIONS = 500;
/** A session can make a trace dirty, that a conversation, and that another session. */
const ROUNDS = 5;
const POLL_MS = 200;
const RETRY_MS = 5000;
const FAILED_WAIT_MS = 60_000;

function firstBatch(dirty: readonly DirtySession[], limit: number): DirtySession[] {
  let records = 0;
  return dirty.filter(({ recordCount }, index) => {
    records += recordCount;
    return index === 0 || records <= limit;
  });
}

export function createIndexer({ store, runner, now, log, settings }: IndexerOptions): Indexer {
  const version = indexVersion(settings);
  const inTurn = pLimit(1);
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  let threads = 1;
  let touched = 0;
  let relativeSteps = 0;

  const fail = (session: DirtySession, error: string): Promise<void> =>
    store.writeIndex(version, [{ session, error, notBefore: now() + FAILED_WAIT_MS }]);

  function refuseIfStopped(): void {
    if (stopped)
      throw new StoreError('unavailable', 'The console is stopping. What it stored is analysed at its next start.');
  }

  async function run(batch: readonly DirtySession[]): Promise<void> {
    // A closed runner would start a thread again, and that would keep the process alive.
    refuseIfStopped();
    const shares = Array.from({ length: Math.min(threads, batch.length) }, (_, share) =>
      batch.filter((_session, index) => index % threads === share),
    );
    relativeSteps = 0;
    for (const result of await Promise.allSettled(shares.map((share) => runner.run(share, settings)))) {
      if (result.status === 'rejected') throw result.reason;
      touched += result.value.touched;
      relativeSteps += result.value.relativeSteps;
    }
  }

  /** One session that cannot be analysed says so in the queue, and holds up no other. */
  async function index(batch: readonly DirtySession[]): Promise<void> {
    const only = batch.length === 1 ? batch[0] : undefined;
    if (only && only.recordCount > MAX_SESSION_RECORDS) return fail(only, tooManyRecords(only.recordCount));
    try {
      await run(batch);
    } catch (error) {
      if (stopped || (error instanceof StoreError && error.fault === 'unavailable')) throw error;
      if (only === undefined) {
        for (const session of batch) await index([session]);
        return;
      }
      log.error({ err: error, key: only.key }, 'analysis failed');
      await fail(
        only,
        error instanceof StoreError ? error.message : "Its analysis failed. The console's log has the cause.",
      );
    }
  }

  /** Batches run one after another, each chosen when its turn comes, so that none is analysed twice. */
  function nextBatch(query: () => DirtyQuery, maxRecords: number = Infinity): Promise<number> {
    return inTurn(async () => {
      refuseIfStopped();
      const dirty = await store.dirtySessions(query());
      const batch = firstBatch(
        dirty.filter(({ recordCount }) => recordCount <= maxRecords),
        batchRecords(relativeSteps),
      );
      if (batch.length > 0) await index(batch);
      return batch.length;
    });
  }

  async function poll(maxRecords?: number): Promise<void> {
    const wait = await nextBatch(() => ({ dueAt: now(), limit: BATCH_SESSIONS }), maxRecords).then(
      (count) => (count > 0 ? 0 : POLL_MS),
      (error: unknown) => {
        if (!stopped) log.error({ err: error }, 'analysis is waiting for the store');
        return RETRY_MS;
      },
    );
    if (!stopped) timer = setTimeout(poll, wait, maxRecords);
  }

  return {
    requireRules: () => store.requireRules(version),
    async settle(onProgress) {
      let done = 0;
      for (let round = 0, before = -1; round < ROUNDS && before !== touched; round++) {
        before = touched;
        const query = { dirtyAt: await store.revision(), limit: BATCH_SESSIONS };
        for (let count = await nextBatch(() => query); count > 0; count = await nextBatch(() => query)) {
          done += count;
          onProgress?.(done);
        }
      }
    },
    watch: (maxRecords) => void poll(maxRecords),
    hurry() {
      threads = 2;
    },
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await runner.close();
      await inTurn(() => {});
    },
  };
}
