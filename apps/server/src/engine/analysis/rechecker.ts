import { type Store, StoreError, type Tenants } from '@acs/store';
import type { Logger } from 'pino';
import type { Rechecked } from './recheck.ts';
import type { RuleRunner } from './rule-jobs.ts';

export interface RecheckNeeds {
  readonly store: Store;
  readonly run: RuleRunner;
  readonly now: () => number;
  readonly log: Logger;
  /** A closed runner would start a thread again, so this is asked before each job. */
  readonly signal: AbortSignal;
}

const EVERY_TENANT = 1_000_000;

export const tenantsIn = async (store: Store, among: Tenants = 'all'): Promise<string[]> =>
  (await store.countValues(among, { fields: ['tenant'], limit: EVERY_TENANT })).flatMap(({ values }) =>
    values.map(({ value }) => value),
  );

/** A batch that fails is halved, so that one session holds up no other. */
export async function recheckAll(
  needs: RecheckNeeds,
  tenant: string,
  batches: readonly (readonly string[])[],
): Promise<Rechecked> {
  const { run, now, log, signal } = needs;
  const results: Rechecked[] = [];
  for (const keys of batches) {
    signal.throwIfAborted();
    try {
      results.push(await run('recheck', tenant, keys, now()));
    } catch (error) {
      if (signal.aborted || (error instanceof StoreError && error.fault === 'unavailable')) throw error;
      const half = keys.length >> 1;
      if (half > 0) results.push(await recheckAll(needs, tenant, [keys.slice(0, half), keys.slice(half)]));
      else {
        log.error({ err: error, key: keys[0] }, 'rules could not be tried on a stored analysis');
        results.push({ outdated: 0, unread: keys });
      }
    }
  }
  return {
    outdated: results.reduce((sum, { outdated }) => sum + outdated, 0),
    unread: results.flatMap(({ unread }) => unread),
  };
}
