import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Kind } from '../../../../engine/work/collection.ts';
import type { SilenceAlert } from '../alert.ts';

/** A source or an ingest token that has `silentFor`. */
export interface Watched extends Pick<SilenceAlert, 'tenant' | 'sender' | 'silentForMs'> {
  /** How long a record may wait for the console to ask for it. */
  readonly pollMs: number;
}

const watchSchema = z.object({
  heardAt: z.number().nullable(),
  /** Since when the console has listened without a break, and heard nothing. */
  quietFrom: z.number(),
  /** When a replica last said that it listens. */
  beatAt: z.number(),
  /** When the present silence was raised. */
  silentSince: z.number().nullable(),
  /** Written with the change that they tell of, and taken off once raised, so that a crash loses none. */
  owed: z.array(z.custom<SilenceAlert>()),
});

/** What the replicas know of one sender between them. Times are Unix milliseconds. */
export type Watch = z.infer<typeof watchSchema>;

export const WATCH: Kind<Watch> = { name: 'silence-watch', schema: watchSchema };

const MISSED_BEATS = 4;
/** A beat that lies further ahead is from a clock that has since been set right. */
const MOST_SKEW_MS = 600_000;

/** How often a replica writes, however many requests it gets. */
export const beatOf = ({ silentForMs }: Watched): number => Math.min(Math.max(silentForMs / 20, 250), 15_000);

export const newWatch = (now: number): Watch => ({
  ...{ heardAt: null, silentSince: null, owed: [] },
  ...{ quietFrom: now, beatAt: now },
});

function alertOf({ tenant, sender, silentForMs }: Watched, activity: SilenceAlert['activity'], since: number) {
  const uid = hash('sha256', JSON.stringify([tenant, sender, since])).slice(0, 32);
  return { type: 'silence', activity, uid, tenant, sender, silentForMs } as const;
}

/** The watch after one replica's beat. `heardAt` is when that replica heard the sender, if it has yet to tell. */
export function afterBeat(watch: Watch, watched: Watched, heardAt: number | null, now: number): Watch {
  const beat = beatOf(watched);
  const { silentSince, owed } = watch;
  // Whatever was sent while no replica listened was lost on the console's account, so the wait starts again.
  const wasAway = now - watch.beatAt > MISSED_BEATS * beat || watch.beatAt - now > MOST_SKEW_MS;
  const latest = (time: number, other: number): number => (wasAway ? other : Math.max(time, other));
  const next = {
    ...watch,
    heardAt: heardAt === null ? watch.heardAt : latest(watch.heardAt ?? 0, heardAt),
    quietFrom: wasAway ? now : Math.max(watch.quietFrom, heardAt ?? 0),
    beatAt: latest(watch.beatAt, now),
  };
  const told = { at: now, lastHeardAt: next.heardAt };
  if (silentSince !== null && heardAt !== null)
    return { ...next, silentSince: null, owed: [...owed, { ...alertOf(watched, 'close', silentSince), ...told }] };
  // Another replica may take two beats to tell of what it heard.
  if (silentSince === null && now - next.quietFrom >= watched.silentForMs + watched.pollMs + 2 * beat)
    return { ...next, silentSince: now, owed: [...owed, { ...alertOf(watched, 'create', now), ...told }] };
  return next;
}
