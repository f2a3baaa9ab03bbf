import type { WorkStore } from '@acs/store';
import type { Logger } from 'pino';
import { collection, NO_TENANT } from '../../../../engine/work/collection.ts';
import type { Destination } from '../../../../platform/config/alerts.ts';
import { AUDIENCE, announce } from '../journal/audiences.ts';
import { KEPT_MS, readHead, trimJournal } from '../journal/journal.ts';
import { OUTBOX, readOutbox, untaken } from '../outbox/outbox-state.ts';
import { sweepSilences } from '../raising/raise-silence.ts';

/** Its outbox comes first, so that nothing is raised for it before the place where that starts. */
export async function enrol(store: WorkStore, destination: Destination, since: number, now: number): Promise<void> {
  const outbox = await readOutbox(store, destination.name, (await readHead(store)).value);
  if (outbox.version === null) await store.putWork(outbox, outbox.value, null);
  await announce(store, destination, since, now);
}

/** Deletes what is past its age, and the destinations that no server has run with for as long. */
export async function tidy(store: WorkStore, now: number, log: Logger): Promise<void> {
  await trimJournal(store, now);
  await sweepSilences(store, now);
  const audiences = collection(store, AUDIENCE);
  for (const gone of await audiences.list([NO_TENANT])) {
    if (now - gone.value.seenAt < KEPT_MS) continue;
    const { value: head } = await readHead(store);
    const { value: outbox } = await readOutbox(store, gone.id, head);
    const count = outbox.held.length + untaken(outbox, gone.id, head);
    if (count > 0) log.warn({ destination: gone.id, count }, 'alerts were given up: their destination was removed');
    await collection(store, OUTBOX).delete(gone);
    await audiences.delete(gone, gone.version);
  }
}
