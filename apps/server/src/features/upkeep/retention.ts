import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@acs/model';
import type { ExpiredSession, Scrubbed, Store } from '@acs/store';
import { plural } from '@acs/text';
import { ageText } from '@acs/view';
import type { Logger } from 'pino';
import type { Indexer } from '../../engine/analysis/indexer.ts';
import type { AccessLog } from '../../engine/log/access-log.ts';
import { descend } from '../../engine/sessions/sessions.ts';
import type { Settings } from '../../platform/config/settings.ts';
import type { Holds } from '../casework/case-record.ts';

interface RetentionNeeds {
  readonly store: Store;
  readonly cases: { readonly holds: Holds };
  readonly indexer: Pick<Indexer, 'settle'>;
  readonly accessLog: Pick<AccessLog, 'record'>;
  readonly settings: Pick<Settings, 'retention' | 'store'>;
  readonly now: () => number;
  readonly log: Logger;
}

interface Run {
  readonly maxAgeMs: number;
  readonly by: Actor;
  /** Only tells what would go. */
  readonly dryRun?: boolean;
  /** The largest store to rewrite afterwards; any, by default. */
  readonly rewriteUpToBytes?: number;
  readonly signal?: AbortSignal;
  readonly onSession?: (session: ExpiredSession, fate: 'removed' | 'held') => void | Promise<void>;
}

interface RetentionResult {
  sessions: number;
  records: number;
  held: number;
  /** `null` for a dry run. */
  scrubbed: Scrubbed | null;
}

interface Held {
  /** The store's revision before the cases were read. */
  readonly revision: number;
  readonly keys: ReadonlySet<string>;
}

const BATCH = 100;
/** The server answers nothing during a rewrite, so it leaves a larger store to the command. */
const SERVING_REWRITE_BYTES = 128 << 20;
const INTERVAL_MS = 3_600_000;

async function readHeld(store: Store, holds: Holds, tenant: string): Promise<Held> {
  const revision = await store.revision();
  const keys = new Set<string>();
  for (const key of await holds.keys(tenant)) {
    if (keys.has(key)) continue;
    keys.add(key);
    for (const { item } of await descend(store, [tenant], key)) keys.add(item.key);
  }
  return { revision, keys };
}

/** Removes each session whose latest record was received longer ago than the age. No time in a trace plays a part. */
export async function applyRetention(
  { store, cases, indexer, accessLog, now }: RetentionNeeds,
  { maxAgeMs, by, dryRun, rewriteUpToBytes = Number.POSITIVE_INFINITY, signal, onSession }: Run,
): Promise<RetentionResult> {
  // A hold reaches subagent sessions through the analysis of their parents.
  await indexer.settle();
  const at = now();
  const result: RetentionResult = { sessions: 0, records: 0, held: 0, scrubbed: null };
  const known = new Map<string, Held>();

  const log = (tenant: string, sessions: readonly string[], outcome: 'begun' | 'ok'): Promise<void> =>
    accessLog.record({
      ...{ actor: by, action: 'change', operation: 'retention', outcome, tenants: [tenant], sessions },
      detail: `Removal of ${plural(sessions.length, 'session')} with no record received for ${ageText(maxAgeMs)}.`,
    });

  /** The store refuses a removal if any case changed since the holds were read, so a hold set meanwhile wins. */
  async function remove(tenant: string, expired: readonly ExpiredSession[]): Promise<[gone: string[], Held]> {
    for (;;) {
      const holds = known.get(tenant) ?? (await readHeld(store, cases.holds, tenant));
      known.set(tenant, holds);
      const keys = expired.map(({ key }) => key).filter((key) => !holds.keys.has(key));
      if (dryRun || keys.length === 0) return [keys, holds];
      await log(tenant, keys, 'begun');
      const unless = { kind: cases.holds.kind, changedAfter: holds.revision };
      const gone = await store.removeSessions({ tenant, keys, at, maxAgeMs, unless });
      await log(tenant, gone ?? [], 'ok');
      if (gone !== null) return [gone, holds];
      known.delete(tenant);
    }
  }

  for (let past: ExpiredSession | undefined; !signal?.aborted; await setImmediate()) {
    const batch = await store.listExpired('all', { before: at - maxAgeMs, past, limit: BATCH });
    past = batch.at(-1);
    if (past === undefined) break;
    for (const tenant of new Set(batch.map((each) => each.tenant))) {
      const expired = batch.filter((each) => each.tenant === tenant);
      const [gone, holds] = await remove(tenant, expired);
      for (const session of expired) {
        const isHeld = holds.keys.has(session.key);
        if (!isHeld && !gone.includes(session.key)) continue;
        result[isHeld ? 'held' : 'sessions']++;
        if (!isHeld) result.records += session.recordCount;
        await onSession?.(session, isHeld ? 'held' : 'removed');
      }
    }
  }
  // Also when nothing went, since an earlier run may have been cut short before this.
  if (!dryRun) result.scrubbed = await store.scrub(rewriteUpToBytes);
  return result;
}

/** At once and then every hour, until the signal. Does nothing unless an age is configured. */
export async function keepRetention(services: RetentionNeeds, signal: AbortSignal): Promise<void> {
  const { settings, log } = services;
  const maxAgeMs = settings.retention?.maxAge;
  while (maxAgeMs !== undefined && !signal.aborted) {
    try {
      const result = await applyRetention(services, {
        maxAgeMs,
        by: { id: 'console', name: 'ACS Console' },
        rewriteUpToBytes: SERVING_REWRITE_BYTES,
        signal,
      });
      if (result.scrubbed !== 'whole' && !settings.store)
        log.warn(result, 'fragments of removed text may remain in the store until acs-console retention is run');
      else if (result.sessions > 0) log.info(result, 'retention removed sessions');
    } catch (error) {
      log.error({ err: error }, 'retention failed, and is tried again in an hour');
    }
    await sleep(INTERVAL_MS, undefined, { signal }).catch(() => {});
  }
}
