import { type Quoted, quote, type Step } from '@acs/model';
import { quoteOrNull, type Slice, slice } from '@acs/text';
import { ASPECTS, type Aspect } from './aspects.ts';

/** A value, and the first step that holds it. */
export interface Sighting {
  readonly value: Quoted;
  readonly stepId: string;
}

/** The values of one thing that only one side holds, and those that both hold. */
export interface Difference {
  readonly name: Quoted | null;
  readonly a: Slice<Sighting>;
  readonly b: Slice<Sighting>;
  readonly both: Slice<Quoted>;
}

type FirstSteps = Map<string, string>;

const VALUES = { offset: 0, limit: 5 };
const NONE: FirstSteps = new Map();

function sightings(aspect: Aspect, steps: readonly Step[]): Map<string | null, FirstSteps> {
  const byName = new Map<string | null, FirstSteps>();
  for (const step of steps) {
    for (const [name, value] of ASPECTS[aspect].read(step)) {
      if (value === null || value === undefined) continue;
      const values: FirstSteps = byName.get(name) ?? new Map();
      if (!values.has(value)) values.set(value, step.id);
      byName.set(name, values);
    }
  }
  return byName;
}

/** How two lists of steps differ on one aspect, whatever their order. What both sides name comes first. */
export function differences(aspect: Aspect, stepsA: readonly Step[], stepsB: readonly Step[]): Difference[] {
  const [inA, inB] = [sightings(aspect, stepsA), sightings(aspect, stepsB)];
  const changed: Difference[] = [];
  const oneSided: Difference[] = [];
  for (const name of new Set([...inA.keys(), ...inB.keys()])) {
    const [a, b] = [inA.get(name) ?? NONE, inB.get(name) ?? NONE];
    const [onlyA, onlyB] = [[...a].filter(([value]) => !b.has(value)), [...b].filter(([value]) => !a.has(value))];
    const isShared = a.size > 0 && b.size > 0;
    if (![...onlyA, ...onlyB].some(([value]) => isShared || value !== ASPECTS[aspect].routine)) continue;
    const sight = ([value, stepId]: [string, string]): Sighting => ({ value: quote(value), stepId });
    const both = [...a.keys()].filter((value) => b.has(value));
    (isShared ? changed : oneSided).push({
      name: quoteOrNull(name),
      a: slice(onlyA, sight, VALUES),
      b: slice(onlyB, sight, VALUES),
      both: slice(both, quote, VALUES),
    });
  }
  return [...changed, ...oneSided];
}
