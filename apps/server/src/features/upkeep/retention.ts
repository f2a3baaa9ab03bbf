import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@acs/model';
import { type ExpiredSession, type Removal, type Scrubbed, SERVING_REWRITE_BYTES } from '@acs/store';
import { plural } from '@acs/text';
import { ageText } from '@acs/view';
import type { Logger } from 'pino';
import type { AccessLog } from '../../engine/log/access-log.ts';
import type { Settings } from '../../platform/config/settings.ts';
import { retentionWait } from './restore-wait.ts';
import { sessionsBefore } from './stored-evidence.ts';
import { type Fate, type Outcome, type RemovalNeeds, removeExpired } from './tenant-removal.ts';

interface RetentionNeeds extends RemovalNeeds {
  readonly accessLog: Pick<AccessLog, 'record'>;
  readonly settings: Pick<Settings, 'retention' | 'store'>;
  readonly now: () => number;
  readonly log: Logger;
}

interface Run {
  readonly maxAgeMs: number;
  readonly by: Actor;
  /** Only tells what would go, also while retention waits. */
  readonly dryRun?: boolean;
  /** The largest store to rewrite afterwards; any, by default. */
  readonly rewriteUpToBytes?: number;
  readonly signal?: AbortSignal;
  readonly onSession?: (outcome: Outcome) => void | Promise<void>;
}

interface RetentionResult {
  /** Why it waits for an admin's word. It has then removed nothing. */
  readonly waiting: string | null;
  readonly sessions: Record<Fate, number>;
  /** Of the sessions that were removed. */
  records: number;
  /** `null` for a dry run, and while it waits. */
  scrubbed: Scrubbed | null;
}

const INTERVAL_MS = 3_600_000;

/** Removes each session whose latest record was received longer ago than the age. No time in a trace plays a part. */
export async function applyRetention(
  needs: RetentionNeeds,
  { maxAgeMs, by, dryRun, rewriteUpToBytes = Number.POSITIVE_INFINITY, signal, onSession }: Run,
): Promise<RetentionResult> {
  const { store, accessLog, now } = needs;
  const at = now();
  const sessions = { removed: 0, held: 0, in_use: 0, in_doubt: 0 };
  const result: RetentionResult = { waiting: await retentionWait(store), sessions, records: 0, scrubbed: null };
  if (result.waiting && !dryRun) return result;

  const log = (tenant: string, keys: readonly string[], outcome: 'begun' | 'ok'): Promise<void> =>
    accessLog.record({
      ...{ actor: by, action: 'change', operation: 'retention', outcome, tenants: [tenant], sessions: keys },
      detail: `Removal of ${plural(keys.length, 'session')} with no record received for ${ageText(maxAgeMs)}.`,
    });

  async function remove(removal: Omit<Removal, 'at' | 'maxAgeMs'>): Promise<readonly string[] | null> {
    if (dryRun) return removal.keys;
    await log(removal.tenant, removal.keys, 'begun');
    const gone = await store.removeSessions({ ...removal, at, maxAgeMs });
    await log(removal.tenant, gone ?? [], 'ok');
    return gone;
  }

  const tenants = new Map<string, ExpiredSession[]>();
  for await (const session of sessionsBefore(store, at - maxAgeMs)) {
    if (!tenants.has(session.tenant)) tenants.set(session.tenant, []);
    tenants.get(session.tenant)?.push(session);
  }
  for (const [tenant, expired] of tenants) {
    if (signal?.aborted) break;
    for await (const outcomes of removeExpired(needs, tenant, expired, remove)) {
      for (const outcome of outcomes) {
        sessions[outcome.fate]++;
        if (outcome.fate === 'removed') result.records += outcome.session.recordCount;
        await onSession?.(outcome);
      }
      await setImmediate();
      if (signal?.aborted) break;
    }
  }
  if (dryRun) return result;
  if (!signal?.aborted) await store.removeLeftovers(at - maxAgeMs);
  // Also when nothing went, since an earlier run may have been cut short before this.
  result.scrubbed = await store.scrub(rewriteUpToBytes);
  return result;
}

function report({ settings, log }: RetentionNeeds, result: RetentionResult): void {
  if (result.waiting) {
    log.warn(result, 'retention waits until an admin resumes it, in the app or with acs-console retention --resume');
    return;
  }
  if (result.sessions.in_doubt > 0)
    log.warn(result, 'retention spares sessions that may be subagents of a damaged one: see retention --dry-run');
  if (result.scrubbed !== 'whole' && !settings.store)
    log.warn(result, 'fragments of removed text may remain in the store until acs-console retention is run');
  else if (result.sessions.removed > 0) log.info(result, 'retention removed sessions');
}

/** At once and then every hour, until the signal. Does nothing unless an age is configured. */
export async function keepRetention(services: RetentionNeeds, signal: AbortSignal): Promise<void> {
  const maxAgeMs = services.settings.retention?.maxAge;
  const run = { by: { id: 'console', name: 'ACS Console' }, rewriteUpToBytes: SERVING_REWRITE_BYTES, signal };
  while (maxAgeMs !== undefined && !signal.aborted) {
    try {
      report(services, await applyRetention(services, { ...run, maxAgeMs }));
    } catch (error) {
      services.log.error({ err: error }, 'retention failed, and is tried again in an hour');
    }
    await sleep(INTERVAL_MS, undefined, { signal }).catch(() => {});
  }
}
