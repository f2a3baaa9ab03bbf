import { READING_KINDS } from './step-kinds.ts';
import type { Provenance } from './witness.ts';

// The `same_source` and `memory` rules, over the steps of one session or of a whole family.

type Link<Step> = readonly [cause: Step, effect: Step];

/** To each step from the first that has one of its sources, and from the latest earlier read of it. Each pair once. */
export function* sameSourceLinks<Step>(
  ordered: readonly Step[],
  kindOf: (step: Step) => string,
  provenanceOf: (step: Step) => readonly Provenance[],
): Generator<Link<Step>> {
  const firsts = new Map<string, Step>();
  const latestReads = new Map<string, Step>();
  for (const step of ordered) {
    const provenance = provenanceOf(step);
    if (provenance.length === 0) continue;
    const causes = new Set<Step>();
    for (const { origin, sourceId } of provenance) {
      if (origin === null || sourceId === null) continue;
      const source = `${origin.length}:${origin}${sourceId}`;
      for (const cause of [firsts.get(source), latestReads.get(source)]) if (cause && cause !== step) causes.add(cause);
      if (!firsts.has(source)) firsts.set(source, step);
      if (READING_KINDS.has(kindOf(step))) latestReads.set(source, step);
    }
    for (const cause of causes) yield [cause, step];
  }
}

/** To each retrieval from the latest earlier write to its memory store. */
export function* memoryLinks<Step>(
  ordered: readonly Step[],
  kindOf: (step: Step) => string,
  storeOf: (step: Step) => string | undefined,
): Generator<Link<Step>> {
  const writes = new Map<string, Step>();
  for (const step of ordered) {
    const store = storeOf(step);
    if (store === undefined) continue;
    if (kindOf(step) === 'memoryStore') writes.set(store, step);
    const write = kindOf(step) === 'memoryContextRetrieval' && writes.get(store);
    if (write) yield [write, step];
  }
}
