import { FINEST_SLOT_MS } from '@acs/model';
import { roundStep } from '../../words/round-step.ts';

/** Adjoining buckets that begin at round times in UTC. */
export interface TimeAxis {
  readonly start: number;
  readonly widthMs: number;
  readonly buckets: number;
}

const [FEWEST, MOST] = [6, 60];
/** A long session's rollup has slots of this width, which a bucket should not split. */
const WIDER_SLOT_MS = 10 * FINEST_SLOT_MS;

/** Covers both times. */
export function timeAxis(first: number, last: number): TimeAxis {
  const least = (last - first) / MOST;
  const widthMs = roundStep(least, least > WIDER_SLOT_MS / 2 ? WIDER_SLOT_MS : FINEST_SLOT_MS);
  const start = Math.floor(first / widthMs) * widthMs;
  return { start, widthMs, buckets: Math.max(FEWEST, Math.floor((last - start) / widthMs) + 1) };
}
