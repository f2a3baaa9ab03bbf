import type { Store } from '@acs/store';
import { formatMillis } from '@acs/view';
import { z } from 'zod';
import type { AccessLog } from '../../engine/log/access-log.ts';
import { collection, type Kind, NO_TENANT } from '../../engine/work/collection.ts';

/*
 * A restored store lacks the legal holds that were placed since its backup. So a store keeps the place in which it is
 * known to be current, and anywhere else retention waits until an admin says that it may go on.
 */

const homeSchema = z.object({
  /** `null` in a backup, which may be written over the very file that it was made from. */
  place: z.string().nullable(),
  backedUpAt: z.number().optional(),
});

const HOME: Kind<z.infer<typeof homeSchema>> = { name: 'store-home', schema: homeSchema };
const AT = { tenant: NO_TENANT, id: 'home' };

/** Why retention waits, in a sentence; `null` if it does not. With `place`, whether it would if the store were there. */
export async function retentionWait(store: Store, place?: string): Promise<string | null> {
  const home = (await collection(store, HOME).get(AT))?.value;
  if (home === undefined) return 'This store was written by an earlier release, which kept no track of restores.';
  if (home.backedUpAt !== undefined)
    return `This store was restored from a backup of ${formatMillis(home.backedUpAt)}.`;
  return home.place === (place ?? (await store.place())) ? null : 'This store was restored, copied or moved.';
}

export async function endWait(store: Store): Promise<void> {
  await collection(store, HOME).overwrite(AT, { place: await store.place() });
}

export async function markAsBackup(copy: Store, backedUpAt: number): Promise<void> {
  await collection(copy, HOME).overwrite(AT, { place: null, backedUpAt });
}

/** On opening a store, before anything is added to it or to its log. */
export async function noteHome(store: Store, accessLog: Pick<AccessLog, 'checkpoint'>): Promise<void> {
  const homes = collection(store, HOME);
  const home = await homes.get(AT);
  if (home === null) {
    const [any] = await store.listExpired('all', { before: Number.MAX_SAFE_INTEGER, limit: 1 });
    if (any === undefined) await homes.put(AT, { place: await store.place() }, null);
  } else if (home.value.place !== null) {
    // A disk that is rolled back keeps its files' identities, but a checkpoint kept elsewhere is then ahead of the log.
    const promised = (await accessLog.checkpoint())?.length ?? 0;
    const [last] = await store.readLog('all', { order: 'newest', limit: 1 });
    if (promised > (last?.seq ?? 0)) await homes.overwrite(AT, { place: null });
  }
}

/** For the access log. */
export const resumeDetail = (waiting: string | null): string =>
  waiting === null ? 'Retention was not waiting.' : `${waiting} Retention may go on.`;
