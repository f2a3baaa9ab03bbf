import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from './cluster.ts';
import { change, getOne, newId, write } from './documents.ts';

const RENEW_MS = 3000;
const ABANDONED_MS = 15_000;

interface Lock {
  readonly holder: string | null;
}

/** A lock is abandoned when the waiter has seen it unchanged for a while, so the consoles' clocks need not agree. */
async function acquire(cluster: Cluster, id: string, holder: string): Promise<void> {
  for (let seen = { version: -1, at: 0 }; ; await sleep(10 + 40 * Math.random())) {
    const over = await getOne<Lock>(cluster, 'meta', id);
    if (over?._source.holder === holder) return;
    if (over && over._version !== seen.version) seen = { version: over._version, at: performance.now() };
    if (over?._source.holder && performance.now() - seen.at < ABANDONED_MS) continue;
    if ((await write(cluster, [{ index: 'meta', id, source: { holder }, over: over ?? null }]))[0]) return;
  }
}

/**
 * One writer at a time among all consoles: `queue` makes analyses appear in the order of their revisions, and
 * `upgrade` is held at a start. Ingest takes none.
 */
export async function locked<T>(cluster: Cluster, name: 'queue' | 'upgrade', work: () => Promise<T>): Promise<T> {
  const [id, holder] = [`lock-${name}`, newId()];
  // If this fails, the lock is taken over in time.
  const pass = (to: string | null): Promise<void> =>
    change<Lock>(cluster, 'meta', [id], (lock) => (lock.holder === holder ? { holder: to } : null)).catch(() => {});
  await acquire(cluster, id, holder);
  const renewal = setInterval(pass, RENEW_MS, holder);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await pass(null);
  }
}
