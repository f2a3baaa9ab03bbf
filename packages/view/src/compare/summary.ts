import { type Quoted, quote } from '@acs/model';
import { formatCount, quoteOrNull, type Slice, slice } from '@acs/text';
import { type Holder, holderOf } from '../family/names.ts';
import { nameStep, type StepName } from '../words/step-name.ts';
import type { Aspect } from './aspect-names.ts';
import { ASPECTS } from './aspects.ts';
import type { Entry, Run } from './entries.ts';

/** A value, and the first step that holds it. */
export interface Sighting {
  readonly value: Quoted;
  readonly stepId: string;
  readonly holder: Holder;
}

/** The values of one thing that only one side holds, and those that both hold. */
export interface Difference {
  readonly name: Quoted | null;
  /** The kind of step, where the aspect keeps kinds apart. */
  readonly kind: StepName['kind'] | null;
  readonly a: Slice<Sighting>;
  readonly b: Slice<Sighting>;
  readonly both: Slice<Quoted>;
}

interface Value {
  readonly first: Entry;
  readonly weight: number;
  count: number;
}

/** Something that has values, such as a policy, or the results of one tool. */
interface Thing {
  readonly name: string | null;
  readonly first: Entry;
  readonly values: Map<string, Value>;
}

type Seen = readonly [text: string, value: Value];

const VALUES = { offset: 0, limit: 5 };

function thingsIn(aspect: Aspect, { entries }: Run): Map<string, Thing> {
  const { read, byKind, routine, weight } = ASPECTS[aspect];
  const things = new Map<string, Thing>();
  for (const entry of entries) {
    for (const [index, [name, value]] of read(entry.step, entry).entries()) {
      const isSilent = value === null || value === undefined;
      // A routine value is news if the other side did the same thing and has none, as a call without a verdict.
      if (isSilent && !routine) continue;
      const key = JSON.stringify([name, byKind && entry.step.kind]);
      const thing: Thing = things.get(key) ?? { name, first: entry, values: new Map() };
      things.set(key, thing);
      if (isSilent) continue;
      const seen = thing.values.get(value) ?? { first: entry, weight: weight?.(entry, index) ?? 0, count: 0 };
      seen.count++;
      thing.values.set(value, seen);
    }
  }
  return things;
}

const valuesOf = (aspect: Aspect, thing: Thing | undefined): Map<string, Value> =>
  new Map(
    Array.from(thing?.values ?? [], ([text, value]) => [
      ASPECTS[aspect].counted && value.count > 1 ? `${text} × ${formatCount(value.count)}` : text,
      value,
    ]),
  );

const sightings = ({ members }: Run, seen: readonly Seen[]): Slice<Sighting> =>
  slice(
    seen.toSorted(([, x], [, y]) => y.weight - x.weight),
    ([text, { first }]) => ({ value: quote(text), stepId: first.step.id, holder: holderOf(members, first.member) }),
    VALUES,
  );

const heaviest = (seen: readonly Seen[]): number => seen.reduce((most, [, { weight }]) => Math.max(most, weight), 0);

/**
 * How two runs differ on one aspect, whatever the order of their steps. The worst findings come first, and of the rest
 * what both sides name.
 */
export function differences(aspect: Aspect, runA: Run, runB: Run): Difference[] {
  const { routine, byKind, weight } = ASPECTS[aspect];
  const [inA, inB] = [thingsIn(aspect, runA), thingsIn(aspect, runB)];
  const ranked: { readonly rank: number; readonly difference: Difference }[] = [];
  for (const [key, { name, first }] of new Map([...inA, ...inB])) {
    const [a, b] = [valuesOf(aspect, inA.get(key)), valuesOf(aspect, inB.get(key))];
    const [onlyA, onlyB] = [[...a].filter(([value]) => !b.has(value)), [...b].filter(([value]) => !a.has(value))];
    const isShared = inA.has(key) && inB.has(key);
    if (![...onlyA, ...onlyB].some(([value]) => isShared || !routine?.includes(value))) continue;
    const both = [...a.keys()].filter((value) => b.has(value));
    const difference = {
      name: quoteOrNull(name),
      kind: byKind ? nameStep(first.step).kind : null,
      a: sightings(runA, onlyA),
      b: sightings(runB, onlyB),
      both: slice(both, quote, VALUES),
    };
    const rank = weight ? heaviest([...onlyA, ...onlyB]) : Number(isShared);
    ranked.push({ rank, difference });
  }
  return ranked.sort((x, y) => y.rank - x.rank).map(({ difference }) => difference);
}
