import type { Severity } from '@acs/model';
import { hull, type Interval, TRACKS, type Track } from '../family/timing.ts';
import { roundStep } from '../words/round-step.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { Entry } from './listing.ts';

/** The worst of what happens in a stretch of time. */
export type Slot = Severity | 'bypassed' | 'active';

/** The whole session in a fixed number of slots, whatever its size. */
export interface TimeOverview {
  /** `null` when nothing has a time. */
  readonly extent: Interval | null;
  /** The tracks that hold anything. A slot is `null` where the track is idle. */
  readonly tracks: readonly { readonly track: Track; readonly slots: readonly (Slot | null)[] }[];
  /** The tools that ran without the Guardian. */
  readonly bypassed: number;
  readonly untimed: number;
  /** The steps with a time that lies far outside `extent`. */
  readonly strays: number;
  /** The steps on which the two parties' clocks disagree, and the largest disagreement. */
  readonly skew: { readonly steps: number; readonly worstMs: number };
}

const SLOTS = 240;
const RANKED: readonly (Slot | null)[] = [null, 'active', 'low', 'medium', 'high', 'bypassed', 'critical'];

const worse = (a: Slot | null, b: Slot): Slot => (a && RANKED.indexOf(a) > RANKED.indexOf(b) ? a : b);

export function timeOverview(entries: readonly Entry[]): TimeOverview {
  const timed = entries.flatMap(({ extent }) => extent ?? []);
  const extent = timed.reduce<Interval | null>(hull, null);
  const slotAt = (ms: number): number =>
    extent && extent.to > extent.from
      ? Math.min(SLOTS - 1, Math.floor((SLOTS * (ms - extent.from)) / (extent.to - extent.from)))
      : 0;

  const slots = new Map<Track, (Slot | null)[]>();
  const skew = { steps: 0, worstMs: 0 };
  for (const { step, timing, severity } of entries) {
    const own = worse(severity, isBypassed(step) ? 'bypassed' : 'active');
    for (const { track, from, to } of timing.bars) {
      const row = slots.get(track) ?? Array(SLOTS).fill(null);
      slots.set(track, row);
      for (let slot = slotAt(from); slot <= slotAt(to); slot++) row[slot] = worse(row[slot], own);
    }
    if (timing.skewMs === null) continue;
    skew.steps++;
    if (Math.abs(timing.skewMs) > Math.abs(skew.worstMs)) skew.worstMs = timing.skewMs;
  }
  const tracks = TRACKS.filter((track) => slots.has(track)).map((track) => ({ track, slots: slots.get(track) ?? [] }));
  const strays = entries.filter(({ timing }) => timing.stray !== null).length;
  const untimed = entries.filter((entry) => !entry.extent && entry.timing.stray === null).length;
  const bypassed = entries.filter(({ step }) => isBypassed(step)).length;
  return { extent, tracks, bypassed, untimed, strays, skew };
}

/** An untimed step lies outside no period, so zooming never hides it. */
export const overlaps = ({ extent }: Entry, { from, to }: Interval): boolean =>
  !extent || (extent.to >= from && extent.from <= to);

/** At most about `count` round offsets inside a period. */
export function axisTicks({ from, to }: Interval, count: number): number[] {
  const step = roundStep((to - from) / count);
  const first = Math.ceil(from / step);
  const length = Math.min(count + 1, Math.floor(to / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}
