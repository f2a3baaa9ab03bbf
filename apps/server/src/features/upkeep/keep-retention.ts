import { setTimeout as sleep } from 'node:timers/promises';
import { SERVING_REWRITE_BYTES } from '@acs/store';
import type { Logger } from 'pino';
import type { Settings } from '../../platform/config/settings.ts';
import type { Metrics } from './metrics.ts';
import { applyRetention, limitsOf, type RetentionNeeds, type RetentionResult } from './retention.ts';
import type { RuntimeOutcome } from './runtime-removal.ts';

interface Needs extends RetentionNeeds {
  readonly settings: Settings;
  readonly metrics: Pick<Metrics, 'retained'>;
  readonly log: Logger;
}

const INTERVAL_MS = 3_600_000;

function report({ settings, log }: Needs, result: RetentionResult): void {
  const { sessions, runtime } = result;
  if (result.waiting) {
    log.warn(result, 'retention waits until an admin resumes it, in the app or with acs-console retention --resume');
    return;
  }
  if (sessions.in_doubt + runtime.sessions.in_doubt > 0)
    log.warn(result, 'retention spares sessions because of damage or a failed analysis: see retention --dry-run');
  if (runtime.promotedBytes > (settings.runtime.promotedBytes ?? Number.POSITIVE_INFINITY))
    log.warn(result, 'the runtime records of sessions in cases exceed runtime.promotedBytes, and are kept');
  if (result.scrubbed !== 'whole' && !settings.store)
    log.warn(result, 'fragments of removed text may remain in the store until acs-console retention is run');
  else if (result.records + result.strayRecords + runtime.records > 0) log.info(result, 'retention removed records');
}

/** At once and then every hour, until the signal. Does nothing unless an age is configured. */
export async function keepRetention(services: Needs, signal: AbortSignal): Promise<void> {
  const { log, metrics } = services;
  const limits = limitsOf(services.settings);
  const run = {
    ...{
      by: { id: 'console', name: 'ACS Console' },
      rewriteUpToBytes: SERVING_REWRITE_BYTES,
      sizes: new Map(),
      signal,
    },
    onRuntime({ session: { tenant, key }, fate, records, findings }: RuntimeOutcome): void {
      if (fate === 'over_budget')
        log.warn(
          { tenant, key, records, findings },
          'past runtime.promotedBytes, a promoted session lost its runtime records',
        );
    },
  };
  while (limits !== null && !signal.aborted) {
    try {
      const result = await applyRetention(services, { ...run, ...limits });
      metrics.retained(result.runtime.promotedBytes, result.runtime.sessions.over_budget);
      report(services, result);
    } catch (error) {
      log.error({ err: error }, 'retention failed, and is tried again in an hour');
    }
    await sleep(INTERVAL_MS, undefined, { signal }).catch(() => {});
  }
}
