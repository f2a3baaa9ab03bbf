import { setTimeout as sleep } from 'node:timers/promises';
import type { Store, Tenants } from '@acs/store';

const POLL_MS = 1000;

/**
 * Yields a stamp at once and at each change to these tenants' sessions or triage, and `null` for each look that finds none.
 * It watches the store and not the ingest, so an import by another process counts too.
 */
export async function* watchChanges(
  store: Store,
  tenants: Tenants,
  signal: AbortSignal,
): AsyncGenerator<string | null> {
  let revision: number | undefined;
  let stamp: string | undefined;
  while (!signal.aborted) {
    const before = { revision, stamp };
    revision = await store.revision();
    if (revision !== before.revision) {
      const index = await store.indexStamp(tenants);
      stamp = `${index.revision}.${index.count}.${await store.markStamp(tenants)}`;
    }
    yield stamp === before.stamp ? null : (stamp ?? null);
    await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}
