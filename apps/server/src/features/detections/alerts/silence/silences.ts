import { setTimeout as sleep } from 'node:timers/promises';
import type { Tenants, WorkStore } from '@acs/store';
import type { Logger } from 'pino';
import type { Ingest } from '../../../../engine/ingest/ingest.ts';
import { collection, type Place } from '../../../../engine/work/collection.ts';
import type { Settings } from '../../../../platform/config/settings.ts';
import { holdsTenant } from '../../../../platform/principal.ts';
import type { SilenceAlert } from '../alert.ts';
import { afterBeat, beatOf, newWatch, WATCH, type Watch, type Watched } from './watch.ts';

type SenderKind = Watched['sender']['kind'];

export interface Silences {
  /** The same way in, which also notes in memory whom it has heard from. */
  hearing(kind: SenderKind, ingest: Ingest): Ingest;
  /** One round: tells the store what was heard, and raises what is due. */
  advance(): Promise<void>;
  run(signal: AbortSignal): Promise<void>;
  status(tenants: Tenants): Promise<(Omit<Watched, 'pollMs'> & Pick<Watch, 'heardAt' | 'silentSince'>)[]>;
}

interface Needs {
  readonly store: WorkStore;
  readonly settings: Pick<Settings, 'sources' | 'auth'>;
  readonly raise: (alert: SilenceAlert) => Promise<void>;
  readonly now: () => number;
  readonly log: Logger;
}

/** This replica's part in a watch. */
interface Ear {
  readonly watched: Watched;
  readonly at: Place;
  /** Not in the store yet. */
  heardAt: number | null;
  toldAt: number;
  beatAt: number;
}

interface Configured {
  readonly name: string;
  readonly tenant: string;
  readonly silentFor?: number;
  readonly interval?: number;
}

const TICK_MS = 100;

function watchedIn({ sources, auth }: Needs['settings']): Watched[] {
  const of = (kind: SenderKind, senders: readonly Configured[]): Watched[] =>
    senders.flatMap(({ name, tenant, silentFor, interval = 0 }) =>
      silentFor === undefined ? [] : { tenant, sender: { kind, name }, silentForMs: silentFor, pollMs: interval },
    );
  return [...of('source', sources), ...of('token', auth.ingestTokens)];
}

export function createSilences({ store, settings, raise, now, log }: Needs): Silences {
  const watches = collection(store, WATCH);
  const ears = watchedIn(settings).map((watched): Ear => {
    const at = { tenant: watched.tenant, id: `${watched.sender.kind}:${watched.sender.name}` };
    return { watched, at, heardAt: null, toldAt: 0, beatAt: 0 };
  });

  async function beat(ear: Ear): Promise<void> {
    const { watched, at, heardAt } = ear;
    const change = (to: (watch: Watch) => Watch): Promise<Watch> => watches.update(at, () => newWatch(now()), to);
    ear.beatAt = now();
    if (heardAt !== null) ear.toldAt = now();
    const { owed } = await change((watch) => afterBeat(watch, watched, ear.heardAt, now()));
    if (ear.heardAt === heardAt) ear.heardAt = null;
    for (const alert of owed) {
      await raise(alert);
      const isOther = ({ uid, activity }: SilenceAlert): boolean => uid !== alert.uid || activity !== alert.activity;
      await change((watch) => ({ ...watch, owed: watch.owed.filter(isOther) }));
    }
  }

  /** The first sound after a pause is told at once, so that a crash cannot lose a rare sender's only one. */
  function isDue({ watched, heardAt, toldAt, beatAt }: Ear): boolean {
    const isPast = (time: number): boolean => Math.abs(now() - time) >= beatOf(watched);
    return isPast(beatAt) || (heardAt !== null && isPast(toldAt));
  }

  async function beatAll(some: readonly Ear[]): Promise<void> {
    const warn = ({ watched }: Ear, err: unknown): void =>
      log.warn({ err, sender: watched.sender.name }, 'the watch for silence was not renewed');
    await Promise.all(some.map((ear) => beat(ear).catch((error: unknown) => warn(ear, error))));
  }

  const advance = (): Promise<void> => beatAll(ears.filter(isDue));

  return {
    hearing: (kind, ingest) => async (items, destination) => {
      const tally = await ingest(items, destination);
      // A source reads the same period again and again, so there a repeat is no sign of life.
      if (tally.records + (kind === 'token' ? tally.duplicates : 0) === 0) return tally;
      const ear = ears.find(({ at }) => at.id === `${kind}:${destination.origin.source}`);
      if (ear) ear.heardAt = now();
      return tally;
    },
    advance,
    async run(signal) {
      while (ears.length > 0 && !signal.aborted) {
        await advance();
        await sleep(TICK_MS, undefined, { signal }).catch(() => {});
      }
      await beatAll(ears.filter(({ heardAt }) => heardAt !== null));
    },
    status: (tenants) =>
      Promise.all(
        ears
          .filter(({ at }) => holdsTenant({ tenants }, at.tenant))
          .map(async ({ watched: { sender, tenant, silentForMs }, at }) => {
            const { heardAt, silentSince } = (await watches.get(at))?.value ?? newWatch(now());
            return { sender, tenant, silentForMs, heardAt, silentSince };
          }),
      ),
  };
}
