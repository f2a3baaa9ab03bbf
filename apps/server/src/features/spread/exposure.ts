import type { Trail, TrailStep } from '@acs/store';

export const [WRITE, READ, START] = ['memoryStore', 'memoryContextRetrieval', 'subagentStart'] as const;

/** Why the record does not show which of two steps came first. */
export const DOUBTS = ['same_time', 'no_time'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** One way in which a session is exposed. */
export interface Exposure {
  readonly trail: Trail;
  readonly hop: number;
  /** The place of the step that matched or read. For a subagent, of its first step that is not dated before its start. */
  readonly at: number;
  readonly time: bigint | null;
  /** `null` at hop 0. */
  readonly by: Carrier | null;
  /** About the order of the write and the read. */
  readonly doubt: Doubt | null;
}

/** A write, or the start of a subagent, by a session that was exposed by then. */
export interface Carrier {
  readonly exposure: Exposure;
  readonly at: number;
  readonly step: TrailStep;
  /** About the order of the exposure and this step. */
  readonly doubt: Doubt | null;
}

export const stepOf = ({ steps }: Trail, at: number): TrailStep => steps[at] as TrailStep;
export const msOf = (time: bigint | null): number | null => (time === null ? null : Number(time / 1_000_000n));
export const isSubagent = ({ by }: Exposure): boolean => by?.step.kind === START;

function doubtAbout(a: bigint | null, b: bigint | null): Doubt | null {
  if (a === null || b === null) return 'no_time';
  return a === b ? 'same_time' : null;
}

/** The exposures among which the best for any step lies, so that a step is not tried against each. */
function contenders(exposures: readonly Exposure[]): (at: number, time: bigint | null) => (Exposure | undefined)[] {
  const inOrder = exposures.toSorted((a, b) => a.at - b.at);
  const own = inOrder.filter((each) => !isSubagent(each));
  const first = own.find(({ time }) => time !== null);
  const always = [
    inOrder.find(isSubagent),
    first,
    own.find(({ time }) => time !== null && time !== first?.time),
    own.find(({ time }) => time === null),
  ];
  const byPlace = new Map(own.map((each) => [each.at, each]));
  const atTime = new Map(own.map((each) => [each.time, each]));
  return (at, time) => [...always, byPlace.get(at), atTime.get(time)];
}

/** Those of a session's steps at `places` that come, or may come, at or after one of its exposures. */
export function carriersAmong(trail: Trail, places: Iterable<number>, exposures: readonly Exposure[]): Carrier[] {
  const bestFor = contenders(exposures);
  const carriers: Carrier[] = [];
  for (const at of places) {
    const step = stepOf(trail, at);
    let best: Carrier | undefined;
    for (const exposure of bestFor(at, step.time)) {
      if (exposure === undefined || best?.doubt === null) continue;
      const doubt = isSubagent(exposure) || exposure.at === at ? null : doubtAbout(exposure.time, step.time);
      if (doubt === null ? at >= exposure.at : best === undefined) best = { exposure, at, step, doubt };
    }
    if (best) carriers.push(best);
  }
  return carriers;
}

/** A carrier that leaves no doubt and was not denied makes the best account of a route. */
const weaknessOf = ({ doubt, step }: Carrier): number =>
  (step.time === null ? 4 : 0) + (doubt ? 2 : 0) + (step.denied ? 1 : 0);

/** One without a time may be the earliest. */
export const byTime = ({ step: { time: a } }: Carrier, { step: { time: b } }: Carrier): number =>
  a === null || b === null ? Number(b === null) - Number(a === null) : Number(a - b);

/** In milliseconds, the time before which none of them was made. */
export const since = (carriers: readonly Carrier[]): number =>
  carriers.reduce((first, { step }) => Math.min(first, msOf(step.time) ?? -Infinity), Infinity);

export const byStrength = (a: Carrier, b: Carrier): number =>
  weaknessOf(a) - weaknessOf(b) ||
  byTime(a, b) ||
  Number(a.exposure.trail.key > b.exposure.trail.key) - Number(a.exposure.trail.key < b.exposure.trail.key);

/** Of the writes to one store, the few that answer for all: of each strength, the earliest by two different sessions. */
export function leadingWrites(writes: readonly Carrier[]): Carrier[] {
  const leading: Carrier[] = [];
  for (const write of writes.toSorted(byStrength)) {
    const alike = leading.filter((each) => weaknessOf(each) === weaknessOf(write));
    if (alike.length < 2 && alike[0]?.exposure.trail !== write.exposure.trail) leading.push(write);
  }
  return leading;
}

/** How a read is exposed by another session's write, if it is. */
export function exposureOfRead(trail: Trail, at: number, writes: readonly Carrier[]): Exposure | null {
  const { time } = stepOf(trail, at);
  let best: Exposure | null = null;
  for (const by of writes) {
    const doubt = doubtAbout(by.step.time, time);
    if (by.exposure.trail === trail || (doubt === null && (by.step.time as bigint) > (time as bigint))) continue;
    const exposure = { trail, hop: by.exposure.hop + 1, at, time, by, doubt };
    if (doubt === null) return exposure;
    best ??= exposure;
  }
  return best;
}

export function exposureOfSubagent(trail: Trail, by: Carrier): Exposure {
  const { time } = by.step;
  const at = trail.steps.findIndex((step) => time === null || step.time === null || step.time >= time);
  return { trail, hop: by.exposure.hop + 1, at: at < 0 ? trail.steps.length : at, time, by, doubt: null };
}
