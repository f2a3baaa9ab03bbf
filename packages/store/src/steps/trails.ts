import { matchesStep, type SearchedStep, type SearchField, type Verdict } from '@acs/model';
import { LRUCache } from 'lru-cache';
import type { StepIndex, StepStore, Trail, TrailStep } from '../step-store.ts';
import { readSteps } from './checker.ts';
import { forTable } from './table.ts';

/** In steps. Remembering a session at all costs as much as this many. */
const [REMEMBERED, PER_SESSION] = [1_100_000, 4];

const NAMED_BY: ReadonlyMap<string, SearchField> = new Map([
  ['memoryStore', 'memory'],
  ['memoryContextRetrieval', 'memory'],
  ['subagentStart', 'subagent'],
]);

function trailStep({ startMs, restNs = 0, severity, terms }: SearchedStep): TrailStep {
  const held = (wanted: SearchField): string | null => terms.find(({ field }) => field === wanted)?.value ?? null;
  const kind = held('kind') ?? 'unknown';
  return {
    time: startMs === null ? null : BigInt(startMs) * 1_000_000n + BigInt(restNs),
    kind,
    name: held(NAMED_BY.get(kind) ?? 'tool'),
    verdict: held('verdict') as Verdict | null,
    denied: terms.some(({ field, value }) => field === 'is' && value === 'denied'),
    severity,
  };
}

/** A trail is remembered until its session is analysed again, with its matches for the last filter that was asked. */
export function createTrailReader(index: StepIndex): StepStore['readTrails'] {
  const known = new LRUCache<string, { revision: number; asked: string | undefined; trail: Trail }>({
    maxSize: REMEMBERED,
    sizeCalculation: ({ trail }) => PER_SESSION + trail.steps.length,
  });
  return async (sessions, where) => {
    const asked = where && JSON.stringify(where);
    const trails: Trail[] = [];
    const unknown: string[] = [];
    for (const { key, revision } of sessions) {
      const kept = known.get(key);
      if (kept?.revision !== revision || (where && kept.asked !== asked)) unknown.push(key);
      else trails.push(where ? kept.trail : { ...kept.trail, matches: [] });
    }
    const filter = where && forTable(where);
    for await (const { key, revision, steps } of readSteps(index, unknown)) {
      const matches = filter ? steps.flatMap((step, at) => (matchesStep(step, filter) ? at : [])) : [];
      const trail = { key, steps: steps.map(trailStep), matches };
      known.set(key, { revision, asked, trail });
      trails.push(trail);
    }
    return trails;
  };
}
