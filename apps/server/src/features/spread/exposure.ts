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
  readonly ms: number | null;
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
export const isSubagent = ({ by }: Exposure): boolean => by?.step.kind === START;

function doubtAbout(a: number | null, b: number | null): Doubt | null {
  if (a === null || b === null) return 'no_time';
  return a === b ? 'same_time' : null;
}

/** The exposures among which the best for any step lies, so that a step is not tried against each. */
function contenders(exposures: readonly Exposure[]): (at: number, ms: number | null) => (Exposure | undefined)[] {
  const inOrder = exposures.toSorted((a, b) => a.at - b.at);
  const own = inOrder.filter((each) => !isSubagent(each));
  const first = own.find(({ ms }) => ms !== null);
  const always = [
    inOrder.find(isSubagent),
    first,
    own.find(({ ms }) => ms !== null && ms !== first?.ms),
    own.find(({ ms }) => ms === null),
  ];
  const byPlace = new Map(own.map((each) => [each.at, each]));
  const byTime = new Map(own.map((each) => [each.ms, each]));
  return (at, ms) => [...always, byPlace.get(at), byTime.get(ms)];
}

/** Those of a session's steps at `places` that come, or may come, at or after one of its exposures. */
export function carriersAmong(trail: Trail, places: Iterable<number>, exposures: readonly Exposure[]): Carrier[] {
  const bestFor = contenders(exposures);
  const carriers: Carrier[] = [];
  for (const at of places) {
    const step = stepOf(trail, at);
    let best: Carrier | undefined;
    for (const exposure of bestFor(at, step.ms)) {
      if (exposure === undefined || best?.doubt === null) continue;
      const doubt = isSubagent(exposure) || exposure.at === at ? null : doubtAbout(exposure.ms, step.ms);
      if (doubt === null ? at >= exposure.at : best === undefined) best = { exposure, at, step, doubt };
    }
    if (best) carriers.push(best);
  }
  return carriers;
}

/** A carrier that leaves no doubt and was not denied makes the best account of a route. */
const weaknessOf = ({ doubt, step }: Carrier): number =>
  (step.ms === null ? 4 : 0) + (doubt ? 2 : 0) + (step.denied ? 1 : 0);

export const byStrength = (a: Carrier, b: Carrier): number =>
  weaknessOf(a) - weaknessOf(b) ||
  (a.step.ms ?? 0) - (b.step.ms ?? 0) ||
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
  const { ms } = stepOf(trail, at);
  let best: Exposure | null = null;
  for (const by of writes) {
    const doubt = doubtAbout(by.step.ms, ms);
    if (by.exposure.trail === trail || (doubt === null && (by.step.ms as number) > (ms as number))) continue;
    const exposure = { trail, hop: by.exposure.hop + 1, at, ms, by, doubt };
    if (doubt === null) return exposure;
    best ??= exposure;
  }
  return best;
}

export function exposureOfSubagent(trail: Trail, by: Carrier): Exposure {
  const { ms } = by.step;
  const at = trail.steps.findIndex((step) => ms === null || step.ms === null || step.ms >= ms);
  return { trail, hop: by.exposure.hop + 1, at: at < 0 ? trail.steps.length : at, ms, by, doubt: null };
}
