import type { Step, WitnessRef } from '@acs/model';
import { millisBetween } from '@acs/text';

/** OCSF events and spans of an unknown party share the last track. */
export const TRACKS = ['framework', 'agent', 'guardian', 'other'] as const;
export type Track = (typeof TRACKS)[number];

/** Milliseconds from the origin, by the clock of whoever recorded it. */
export interface Interval {
  readonly from: number;
  readonly to: number;
}

export interface StepTiming {
  /** For each track, from its first record's start to its last record's end. */
  readonly bars: readonly (Interval & { readonly track: Track })[];
  /** When the agent's wait ran out, where a failure states the timeout. */
  readonly timeout: { readonly at: number; readonly ms: number } | null;
  /** How far the Guardian's start lies before (negative) or after the agent's span, which it cannot on agreeing clocks. */
  readonly skewMs: number | null;
  /** The first of its times that lie far from the rest of the session's. No bar reaches those. */
  readonly stray: string | null;
}

/** Backends cut times to microseconds or milliseconds. */
const SKEW_TOLERANCE_MS = 1;

/** A framework's span covers the tool's whole run, and so says nothing of the agent's wait for a verdict. */
function trackOf({ format, party, framework }: WitnessRef): Track {
  if (framework !== undefined) return 'framework';
  return format === 'span' && party !== 'unknown' ? party : 'other';
}

export const hull = (a: Interval | null | undefined, b: Interval): Interval => ({
  from: Math.min(a?.from ?? b.from, b.from),
  to: Math.max(a?.to ?? b.to, b.to),
});

function skewBetween(agent: Interval | undefined, guardian: Interval | undefined): number | null {
  // A span of no length was written afterwards, from an audit log, and says nothing of when the wait began.
  if (!agent || !guardian || agent.from === agent.to) return null;
  const outside = Math.min(0, guardian.from - agent.from) + Math.max(0, guardian.from - agent.to);
  return Math.abs(outside) > SKEW_TOLERANCE_MS ? outside : null;
}

/** Times are shown as recorded: skew is measured and never corrected. */
export function timingOf(
  step: Step,
  originUnixNano: string,
  isUsual: (unixNano: string) => boolean = () => true,
): StepTiming {
  const { witnesses, failures, runtimeFacts } = step;
  let stray: string | null = null;
  const tracks = new Map<Track, Interval>();
  for (const witness of witnesses) {
    // The record of a call that only messages tell of is a model call's, and so are its times.
    const timed = runtimeFacts?.messagesOnly && witness.framework !== undefined ? step : witness;
    if (timed.startTimeUnixNano === null) continue;
    const times = [timed.startTimeUnixNano, timed.endTimeUnixNano ?? timed.startTimeUnixNano];
    stray ??= times.find((time) => !isUsual(time)) ?? null;
    const [from, last] = times.filter(isUsual).map((time) => millisBetween(originUnixNano, time));
    if (from === undefined) continue;
    const end = last ?? from;
    tracks.set(trackOf(witness), hull(tracks.get(trackOf(witness)), { from, to: Math.max(from, end) }));
  }
  const [agent, guardian] = [tracks.get('agent'), tracks.get('guardian')];
  const waiter = agent && agent.to > agent.from ? agent : guardian;
  const ms = failures.find(({ timeoutMs }) => timeoutMs !== null)?.timeoutMs ?? null;
  return {
    bars: [...tracks].map(([track, interval]) => ({ track, ...interval })),
    timeout: waiter && ms !== null ? { at: waiter.from + ms, ms } : null,
    stray,
    skewMs: skewBetween(agent, guardian),
  };
}

/** A duration is taken within one track, never across two clocks. */
export const longestBar = ({ bars }: StepTiming): number | null =>
  bars.length === 0 ? null : Math.max(...bars.map(({ from, to }) => to - from));
