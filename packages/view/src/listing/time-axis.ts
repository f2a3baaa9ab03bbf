import { type Severity, worseSeverity } from '@acs/model';
import { hull, type Interval, TRACKS, type Track } from '../family/timing.ts';
import { roundStep } from '../words/round-step.ts';
import type { Entry } from './listing.ts';

/** The whole session in a fixed number of slots, whatever its size. */
export interface TimeOverview {
  /** `null` when nothing has a time. */
  readonly extent: Interval | null;
  /** The tracks that hold anything. A slot is `null` where the track is idle. */
  readonly tracks: readonly { readonly track: Track; readonly slots: readonly (Severity | 'active' | null)[] }[];
  readonly untimed: number;
  /** The steps with a time that lies far outside `extent`. */
  readonly strays: number;
  /** The steps on which the two parties' clocks disagree, and the largest disagreement. */
  readonly skew: { readonly steps: number; readonly worstMs: number };
}

const SLOTS = 240;

export function timeOverview(entries: readonly Entry[]): TimeOverview {
  const timed = entries.flatMap(({ extent }) => extent ?? []);
  const extent = timed.reduce<Interval | null>(hull, null);
  const slotAt = (ms: number): number =>
    extent && extent.to > extent.from
      ? Math.min(SLOTS - 1, Math.floor((SLOTS * (ms - extent.from)) / (extent.to - extent.from)))
      : 0;

  const slots = new Map<Track, (Severity | 'active' | null)[]>();
  const skew = { steps: 0, worstMs: 0 };
  for (const { timing, severity } of entries) {
    for (const { track, from, to } of timing.bars) {
      const row = slots.get(track) ?? Array(SLOTS).fill(null);
      slots.set(track, row);
      for (let slot = slotAt(from); slot <= slotAt(to); slot++)
        row[slot] = worseSeverity(row[slot] === 'active' ? null : row[slot], severity) ?? 'active';
    }
    if (timing.skewMs === null) continue;
    skew.steps++;
    if (Math.abs(timing.skewMs) > Math.abs(skew.worstMs)) skew.worstMs = timing.skewMs;
  }
  const tracks = TRACKS.filter((track) => slots.has(track)).map((track) => ({ track, slots: slots.get(track) ?? [] }));
  const strays = entries.filter(({ timing }) => timing.stray !== null).length;
  const untimed = entries.filter((entry) => !entry.extent && entry.timing.stray === null).length;
  return { extent, tracks, untimed, strays, skew };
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
