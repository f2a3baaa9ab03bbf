import { FINEST_SLOT_MS } from '@acs/model';

/** Adjoining buckets that begin at round times in UTC. */
export interface TimeAxis {
  readonly start: number;
  readonly widthMs: number;
  readonly buckets: number;
}

const [FEWEST, MOST] = [6, 60];
const DAY = 1440;
const WIDTHS = [1, 2, 5, 10, 30, 60, 120, 180, 360, 720, DAY, 2 * DAY].map((minutes) => minutes * FINEST_SLOT_MS);
const WEEK_MS = 7 * DAY * FINEST_SLOT_MS;

/** Covers both times. */
export function timeAxis(first: number, last: number): TimeAxis {
  const least = (last - first) / MOST;
  const widthMs = WIDTHS.find((width) => width >= least) ?? Math.ceil(least / WEEK_MS) * WEEK_MS;
  const start = Math.floor(first / widthMs) * widthMs;
  return { start, widthMs, buckets: Math.max(FEWEST, Math.floor((last - start) / widthMs) + 1) };
}
