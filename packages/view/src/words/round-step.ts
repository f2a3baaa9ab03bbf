import { tickStep } from 'd3-array';
import { utcTickInterval } from 'd3-time';

const WEEK = 604_800_000;

/** d3's nearest step. Months and years differ in length, and buckets must not. */
function nearestStep(ms: number): number {
  if (ms < 1000) return tickStep(0, ms, 1);
  const start = new Date(0);
  return Number(utcTickInterval(start, new Date(Math.min(ms, WEEK)), 1)?.offset(start));
}

function stepFrom(least: number): number {
  const nearest = nearestStep(least);
  return Math.ceil(least / nearest) * nearest;
}

/** A round length of time, for ticks and buckets: at least `least` ms, and a multiple of `unit`, which is itself round. */
export function roundStep(least: number, unit?: number): number {
  if (unit === undefined) return stepFrom(least);
  let step = least <= unit ? unit : stepFrom(least);
  while (step % unit > 0) step = stepFrom((Math.floor(step / unit) + 1) * unit);
  return step;
}
