import { setTimeout as sleep } from 'node:timers/promises';
import type { Store, Tenants } from '@acs/store';
import type { Logger } from 'pino';
import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send, SilenceAlert } from '../alert.ts';
import { ANNOUNCE_EVERY_MS } from '../journal/audiences.ts';
import { deliver } from '../outbox/deliver.ts';
import { type DestinationStatus, statusOf } from '../outbox/status.ts';
import { raiseSilence } from '../raising/raise-silence.ts';
import { enrol, tidy } from './housekeeping.ts';

export interface Alerts {
  /** Makes this server's destinations the store's. For the server alone, before anything is raised. */
  takeOver(): Promise<void>;
  /** Raises and delivers until the signal. */
  run(signal: AbortSignal): Promise<void>;
  /** One round of that: what is due now. */
  advance(): Promise<void>;
  /** Durably, and once for each uid and activity however many replicas call. A Close needs its Create. */
  raise(alert: SilenceAlert): Promise<void>;
  /** Of the destinations that cover no tenant but these. It is read from the store, so every replica gives the same. */
  status(tenants: Tenants): Promise<DestinationStatus[]>;
}

interface Needs {
  readonly store: Store;
  readonly destinations: readonly Destination[];
  readonly senderFor: (destination: Destination) => Send;
  readonly now: () => number;
  readonly log: Logger;
}

const POLL_MS = 250;
const RETRY_MS = 2000;

export async function createAlerts({ store, destinations, senderFor, now, log }: Needs): Promise<Alerts> {
  const startedAt = now();
  const couriers = destinations.map((destination) => ({ store, destination, send: senderFor(destination), now, log }));
  let keptAt: number | undefined;

  async function takeOver(): Promise<void> {
    for (const destination of destinations) await enrol(store, destination, startedAt, now());
  }

  async function keepHouse(): Promise<void> {
    if (keptAt !== undefined && Math.abs(now() - keptAt) < ANNOUNCE_EVERY_MS) return;
    await takeOver();
    await tidy(store, now(), log);
    keptAt = now();
  }

  async function repeat(round: () => Promise<void>, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const wait = await round().then(
        () => POLL_MS,
        (error: unknown) => {
          if (!signal.aborted) log.error({ err: error }, 'alerts are held up, and are tried again');
          return RETRY_MS;
        },
      );
      await sleep(wait, undefined, { signal }).catch(() => {});
    }
  }

  return {
    takeOver,
    async run(signal) {
      const rounds = [keepHouse, ...couriers.map((courier) => () => deliver(courier, signal))];
      await Promise.all(rounds.map((round) => repeat(round, signal)));
    },
    async advance() {
      await keepHouse();
      await Promise.all(couriers.map((courier) => deliver(courier, new AbortController().signal)));
    },
    raise: (alert) => raiseSilence(store, alert, now()),
    status: (tenants) =>
      Promise.all(
        destinations
          .filter((each) => tenants === 'all' || each.tenants?.every((tenant) => tenants.includes(tenant)))
          .map((each) => statusOf(store, each, now())),
      ),
  };
}
