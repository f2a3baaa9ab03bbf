import type { WorkStore } from '@acs/store';
import type { Destination } from '../../../../platform/config/alerts.ts';
import { type Head, pagesFrom, readHead } from '../journal/journal.ts';
import { type Outbox, readOutbox, untaken } from './outbox-state.ts';
import { nextTryOf } from './retries.ts';

/** Times are Unix milliseconds. */
export interface DestinationStatus {
  readonly name: string;
  readonly type: Destination['type'];
  /** `failing`: a message that waits has been tried in vain. `limited`: a summary waits for the rate limit. */
  readonly state: 'idle' | 'sending' | 'limited' | 'failing';
  readonly backlog: number;
  /** When the oldest of the backlog was raised. */
  readonly oldestAt: number | null;
  readonly lastDeliveryAt: number | null;
  readonly lastFault: Outbox['lastFault'];
  /** While it is `failing` or `limited`. */
  readonly nextTryAt: number | null;
  /** Since it was first configured: messages delivered, tries that failed, and alerts only counted or never sent. */
  readonly totals: Readonly<Outbox['totals']>;
}

async function firstUntakenAt(store: WorkStore, name: string, outbox: Outbox, head: Head): Promise<number | null> {
  for await (const { value } of pagesFrom(store, outbox.page, head))
    if (value.entries.slice(value.number === outbox.page ? outbox.index : 0).some(({ to }) => to.includes(name)))
      return value.at;
  return null;
}

export async function statusOf(store: WorkStore, { name, type }: Destination, now: number): Promise<DestinationStatus> {
  const { value: head } = await readHead(store);
  const { value: outbox } = await readOutbox(store, name, head);
  const { held, period, lastDeliveryAt, lastFault, totals } = outbox;
  const fresh = untaken(outbox, name, head);
  const backlog = held.length + fresh;
  const atRest = period.leftOut > 0 ? 'limited' : 'idle';
  const state = held.some(({ tries }) => tries > 0) ? 'failing' : backlog > 0 ? 'sending' : atRest;
  return {
    ...{ name, type, state, backlog, lastDeliveryAt, lastFault, totals },
    oldestAt: held[0]?.raisedAt ?? (fresh > 0 ? await firstUntakenAt(store, name, outbox, head) : null),
    nextTryAt: state === 'sending' ? null : nextTryOf(outbox, fresh, now),
  };
}
