import { PAYLOAD_BANDS } from '@acs/model';
import { formatBytes } from '@acs/text';
import type { HealthPoint, Mark, TimeAxis } from '@acs/view';
import { periodText, ticksOf } from '#lib/time-labels.ts';
import type { Tick } from './marks.tsx';
import { payloadText } from './words.ts';

/** A horizontal axis of buckets or bands, each named by where it begins. */
export interface Across {
  readonly title: string;
  readonly ticks: readonly Tick[];
  readonly place: (x: number) => readonly [from: number, to: number];
  readonly mark: (x: number) => Mark;
  readonly text: (x: number) => string;
}

interface BandScale {
  /** From 0 to 1, and never outside. */
  readonly share: (value: number) => number;
  readonly place: (band: number) => readonly [from: number, to: number];
  readonly decades: readonly number[];
}

/** A logarithmic scale over the bands that the values fall in. The two open-ended bands get a nominal width. */
export function bandScale(bands: readonly number[], values: readonly number[]): BandScale {
  const startOf = (band: number): number => band || (bands[1] ?? 1) / 3;
  const endOf = (value: number): number => bands.find((start) => start > value) ?? (bands.at(-1) ?? 1) * 3;
  const sorted = values.toSorted((a, b) => a - b);
  const low = startOf(bands.findLast((start) => start <= (sorted[0] ?? 0)) ?? 0);
  const high = Math.max(endOf(sorted.at(-1) ?? 0) * 1.15, low * 10);
  const share = (value: number): number => Math.min(1, Math.log(Math.max(value, low) / low) / Math.log(high / low));
  return {
    share,
    place: (band) => [share(startOf(band)), share(endOf(band))],
    decades: bands.filter((start) => start >= low && start <= high && /^10*$/.test(String(start))),
  };
}

export function acrossTime({ start, widthMs, buckets }: TimeAxis): Across {
  const starts = Array.from({ length: buckets }, (_, index) => start + index * widthMs);
  const share = (at: number): number => (at - start) / (widthMs * buckets);
  return {
    title: 'Time',
    ticks: ticksOf(starts, widthMs).map(({ index, label }) => ({ share: index / buckets, label })),
    place: (at) => [share(at), share(at + widthMs)],
    mark: (at) => ({ at, until: at + widthMs }),
    text: (at) => periodText(at, at + widthMs),
  };
}

export function acrossPayload(points: readonly HealthPoint[]): Across {
  const bands = points.map(({ x }) => x);
  const scale = bandScale(PAYLOAD_BANDS, bands);
  return {
    title: 'Payload',
    ticks: scale.decades.map((bytes) => ({ share: scale.share(bytes), label: formatBytes(bytes) })),
    place: scale.place,
    mark: (payload) => ({ payload }),
    text: (band) => payloadText(band),
  };
}
