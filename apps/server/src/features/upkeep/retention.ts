import { setImmediate } from 'node:timers/promises';
import type { Actor, RuleSettings } from '@acs/model';
import type { ExpiredSession, Scrubbed, Store } from '@acs/store';
import { plural } from '@acs/text';
import { ageText } from '@acs/view';
import type { RuleIndexer } from '../../engine/analysis/rule-keeper.ts';
import type { AccessLog } from '../../engine/log/access-log.ts';
import type { Settings } from '../../platform/config/settings.ts';
import type { Alerts } from '../detections/alerts/service/alerts.ts';
import { type Ages, type Expired, readAges } from './expired.ts';
import { retentionWait } from './restore-wait.ts';
import { type RuntimeFate, type RuntimeOutcome, removeRuntime, type Sizes } from './runtime-removal.ts';
import type { RemovalNeeds } from './standing.ts';
import { sessionsBefore } from './stored-evidence.ts';
import { type Fate, type Outcome, type Remove, removeExpired } from './tenant-removal.ts';

export interface RetentionNeeds extends RemovalNeeds {
  readonly indexer: Pick<RuleIndexer, 'settle' | 'applyChanges'>;
  readonly accessLog: Pick<AccessLog, 'record'>;
  readonly alerts: Pick<Alerts, 'forgetRemoved'>;
  readonly settings: RuleSettings;
  readonly now: () => number;
}

export interface Limits {
  readonly maxAgeMs?: number;
  readonly runtimeMaxAgeMs?: number;
  readonly promotedBytes?: number;
}

/** `null` if nothing is ever removed. */
export const limitsOf = ({ retention, runtime }: Pick<Settings, 'retention' | 'runtime'>): Limits | null =>
  (retention ?? runtime.maxAge) === undefined
    ? null
    : { maxAgeMs: retention?.maxAge, runtimeMaxAgeMs: runtime.maxAge, promotedBytes: runtime.promotedBytes };

interface Run extends Limits {
  readonly by: Actor;
  /** Only tells what would go, also while retention waits. */
  readonly dryRun?: boolean;
  /** The largest store to rewrite afterwards; any, by default. */
  readonly rewriteUpToBytes?: number;
  readonly sizes?: Sizes;
  readonly signal?: AbortSignal;
  readonly onSession?: (outcome: Outcome) => void | Promise<void>;
  readonly onRuntime?: (outcome: RuntimeOutcome) => void | Promise<void>;
}

export interface RetentionResult {
  /** Why it waits for an admin's word. It has then removed nothing. */
  readonly waiting: string | null;
  readonly sessions: Record<Fate, number>;
  /** Of the sessions that were removed. */
  records: number;
  /** Removed records that formed no session. */
  strayRecords: number;
  readonly runtime: {
    readonly sessions: Record<RuntimeFate, number>;
    /** Those that sessions lost. */
    records: number;
    /** Of those that are kept past their age. */
    promotedBytes: number;
  };
  /** `null` for a dry run, and while it waits. */
  scrubbed: Scrubbed | null;
}

async function* agesByTenant(store: Store, before: number, gone: ReadonlySet<string>): AsyncGenerator<[string, Ages]> {
  const tenants = new Map<string, ExpiredSession[]>();
  for await (const row of sessionsBefore(store, before))
    if (!gone.has(row.key)) tenants.get(row.tenant)?.push(row) ?? tenants.set(row.tenant, [row]);
  for (const [tenant, rows] of tenants) yield [tenant, await readAges(store, tenant, rows, before)];
}

function detailOf(taken: readonly Expired[], { runtime }: Parameters<Remove>[1], maxAgeMs: number): string {
  const count = taken.filter(({ isSession }) => isSession).length;
  const strays = taken.length > count ? ', and of what formed no session,' : '';
  const whole = `${plural(count, 'session')}${strays} with no record received for ${ageText(maxAgeMs)}`;
  if (runtime === undefined) return `Removal of ${whole}.`;
  const isOverBudget = [...runtime.values()].some(({ overBudget }) => overBudget);
  const lost = new Set(taken.flatMap(({ key }) => runtime.get(key)?.findings.map(({ title }) => title) ?? []));
  return [
    `Removal of the runtime records of ${whole}.`,
    ...(isOverBudget ? ['They were promoted, and are past runtime.promotedBytes.'] : []),
    ...(lost.size > 0 ? [`Findings that go with them: ${[...lost].join('; ')}.`] : []),
  ].join(' ');
}

/** Goes by when each session's latest record was received. No time in a trace plays a part. */
export async function applyRetention(needs: RetentionNeeds, run: Run): Promise<RetentionResult> {
  const { store, accessLog, indexer } = needs;
  const { maxAgeMs, runtimeMaxAgeMs, promotedBytes, dryRun, signal, sizes = new Map() } = run;
  const at = needs.now();
  const none = { removed: 0, held: 0, in_doubt: 0 };
  const result: RetentionResult = {
    ...{ waiting: await retentionWait(store), sessions: { ...none, in_use: 0 }, records: 0, strayRecords: 0 },
    runtime: { sessions: { ...none, over_budget: 0, promoted: 0, in_case: 0 }, records: 0, promotedBytes: 0 },
    scrubbed: null,
  };
  if (result.waiting && !dryRun) return result;

  /** The rows that a dry run has taken. */
  const imagined = new Set<string>();
  const remover =
    (ageMs: number): Remove =>
    async (sessions, removal) => {
      const keys = sessions.map(({ key }) => key);
      if (dryRun) {
        for (const { holder } of removal.portions ?? []) imagined.add(holder);
        return keys;
      }
      const log = (taken: readonly Expired[], outcome: 'begun' | 'ok'): Promise<void> =>
        accessLog.record({
          ...{ actor: run.by, action: 'change', operation: 'retention', outcome, tenants: [removal.tenant] },
          sessions: taken.flatMap(({ key, isSession }) => (isSession ? key : [])),
          detail: detailOf(taken, removal, ageMs),
        });
      await log(sessions, 'begun');
      // A trace that has come meanwhile changes the row of its session only once it is analysed.
      await indexer.settle();
      const gone = await store.removeSessions({ ...removal, keys, at, maxAgeMs: ageMs });
      await log(
        sessions.filter(({ key }) => gone?.includes(key)),
        'ok',
      );
      return gone;
    };

  async function drain<T>(steps: AsyncIterable<readonly T[]>, count: (outcome: T) => unknown): Promise<void> {
    for await (const outcomes of steps) {
      for (const outcome of outcomes) await count(outcome);
      await setImmediate();
      if (signal?.aborted) break;
    }
  }

  async function* expiring(ageMs: number, keysOf: (ages: Ages) => readonly string[]): AsyncGenerator<Outcome[]> {
    await indexer.settle();
    for await (const [tenant, ages] of agesByTenant(store, at - ageMs, imagined)) {
      const expired = await ages.expiredAmong(keysOf(ages));
      if (expired.length > 0) yield* removeExpired(needs, tenant, expired, remover(ageMs));
    }
  }

  if (maxAgeMs !== undefined)
    await drain(
      expiring(maxAgeMs, ({ keys }) => keys),
      (outcome) => {
        const { session, fate } = outcome;
        if (fate === 'removed') result[session.isSession ? 'records' : 'strayRecords'] += session.recordCount;
        if (!session.isSession) return;
        result.sessions[fate]++;
        return run.onSession?.(outcome);
      },
    );

  if (runtimeMaxAgeMs !== undefined && !signal?.aborted) {
    // A rule's finding keeps runtime records, also if the rule has yet to reach their session.
    await indexer.applyChanges();
    const tenants = agesByTenant(store, at - runtimeMaxAgeMs, imagined);
    await drain(
      removeRuntime(needs, { tenants, promotedBytes, sizes, remove: remover(runtimeMaxAgeMs) }),
      (outcome) => {
        const { session, fate, records, bytes } = outcome;
        if (fate !== 'removed' && fate !== 'over_budget') result.runtime.promotedBytes += bytes;
        else if (session.isSession) result.runtime.records += records;
        else result.strayRecords += records;
        if (!session.isSession) return;
        result.runtime.sessions[fate]++;
        return run.onRuntime?.(outcome);
      },
    );
  }

  if (dryRun) return result;
  if (!signal?.aborted) {
    // An analysis repeats some of its records' text, so what has lost records is analysed again before the scrub.
    await indexer.settle();
    const shortest = Math.min(maxAgeMs ?? at, runtimeMaxAgeMs ?? at);
    // A conversation that its traces had left was kept as an address of what has just gone.
    if (result.records + result.strayRecords + result.runtime.records > 0)
      await drain(
        expiring(shortest, ({ vacant }) => vacant),
        () => {},
      );
    await store.removeLeftovers(at - shortest);
  }
  // Also when nothing went, since an earlier run may have been cut short before this.
  const also = (await needs.alerts.forgetRemoved()) ? 'overwritten_work' : undefined;
  result.scrubbed = await store.scrub(run.rewriteUpToBytes ?? Number.POSITIVE_INFINITY, also);
  return result;
}
