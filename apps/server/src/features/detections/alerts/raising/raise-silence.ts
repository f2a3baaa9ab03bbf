import type { WorkStore } from '@acs/store';
import { collection, type Kind } from '../../../../engine/work/collection.ts';
import type { SilenceAlert } from '../alert.ts';
import { covers, readAudiences } from '../journal/audiences.ts';
import { changeTo, kindOf, readOr } from '../journal/documents.ts';
import { appending, KEPT_MS } from '../journal/journal.ts';
import { transact } from '../journal/transaction.ts';

interface Silence {
  /** Who was told of it. */
  readonly to: readonly string[];
  readonly closedAt?: number;
}

const SILENCE: Kind<Silence> = {
  ...kindOf<Silence>('alert-silence'),
  expiresAt: ({ closedAt = Number.POSITIVE_INFINITY }) => closedAt + KEPT_MS,
};

export const sweepSilences = (store: WorkStore, now: number): Promise<void> =>
  collection(store, SILENCE, () => now).sweep('all');

/** `when` is about findings, so every audience of the tenant is told. */
export const raiseSilence = (store: WorkStore, alert: SilenceAlert, now: number): Promise<void> =>
  transact(store, async () => {
    const known = await readOr(store, SILENCE, alert.uid, { to: [] });
    const isClose = alert.activity === 'close';
    if (known.value.closedAt !== undefined || isClose === (known.version === null)) return [];
    const to = (await readAudiences(store))
      .filter((each) => (isClose ? known.value.to.includes(each.name) : covers(each, alert.tenant)))
      .map(({ name }) => name);
    const { pages, head } = await appending(store, [{ to, alert }], now);
    return [pages, head, [changeTo(known, { to, closedAt: isClose ? now : undefined })]];
  });
