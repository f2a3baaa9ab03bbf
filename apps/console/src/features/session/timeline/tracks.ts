import type { Interval, Track } from '@acs/view';

export const TRACK_LOOKS: Readonly<Record<Track, { readonly label: string; readonly bar: string }>> = {
  // Hollow, and around the others, as a tool's span is around its call to the Guardian.
  framework: { label: 'Framework', bar: 'top-[5px] h-[15px] border border-edge' },
  agent: { label: 'Agent', bar: 'top-[4px] h-[5px] bg-focus' },
  guardian: { label: 'Guardian', bar: 'top-[10px] h-[7px] bg-edge' },
  other: { label: 'OCSF or unknown', bar: 'top-[18px] h-[4px] bg-text' },
};

/** Where an offset lies across a period, from 0 to 100. */
export const percent = (ms: number, { from, to }: Interval): number => (100 * (ms - from)) / (to - from);

/** The place of an interval, cut off just outside the period so that no box grows without bound. */
export function placed({ from, to }: Interval, period: Interval): { left: string; width: string } {
  const [left = 0, right = 0] = [from, to].map((ms) => Math.max(-2, Math.min(102, percent(ms, period))));
  return { left: `${left}%`, width: `${right - left}%` };
}

const LEAST_MS = 0.01;

/** A period of `length` around the middle of an interval. */
export function around({ from, to }: Interval, length: number): Interval {
  const [middle, half] = [(from + to) / 2, Math.max(length, LEAST_MS) / 2];
  return { from: middle - half, to: middle + half };
}
