import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { matchesStep, type SearchedStep, type StepFilter } from '@acs/model';
import { LRUCache } from 'lru-cache';
import type { Candidate, StepIndex } from '../step-store.ts';
import { StoreError } from '../store-error.ts';
import { forTable, stepsIn } from './table.ts';

const BATCH = 250;
/** In starts. Remembering a session at all costs as much as this many. */
const [REMEMBERED, PER_SESSION] = [6_000_000, 30];

/** Of the steps that meet a filter. */
type Starts = readonly (number | null)[];

/** Lets other requests through between batches. */
export async function* readSteps(
  index: StepIndex,
  keys: readonly string[],
): AsyncGenerator<{ key: string; revision: number; steps: SearchedStep[] }> {
  for (let at = 0; at < keys.length; at += BATCH) {
    if (at > 0) await setImmediate();
    for (const { key, revision, json, hasFailed } of await index.readSteps(keys.slice(at, at + BATCH))) {
      if (json === null && !hasFailed)
        throw new StoreError(
          'unavailable',
          'Stored sessions are being analysed again after an upgrade. A search by step can be answered once that is done; other searches work now.',
        );
      yield { key, revision, steps: json === null ? [] : stepsIn(json) };
    }
  }
}

/** By key. */
export type Checker = (sessions: readonly Candidate[], where: StepFilter | undefined) => Promise<Map<string, Starts>>;

/**
 * A page of the queue asks the same of the same sessions for its list, facets, histogram and changes, and a range that
 * ends now is never the same twice. So answers are remembered, without their range, until the session is analysed again.
 */
export function createChecker(index: StepIndex): Checker {
  const answers = new LRUCache<string, { revision: number; starts: Starts }>({
    maxSize: REMEMBERED,
    sizeCalculation: ({ starts }) => PER_SESSION + starts.length,
  });
  const running = new Map<string, Promise<unknown>>();

  async function check(name: string, ...[sessions, where]: Parameters<Checker>): ReturnType<Checker> {
    const found = new Map<string, Starts>();
    for (const { key, revision } of sessions) {
      const answer = answers.get(name + key);
      if (answer?.revision === revision) found.set(key, answer.starts);
    }
    const unknown = sessions.flatMap(({ key }) => (found.has(key) ? [] : key));
    const asked = where && forTable(where);
    for await (const { key, revision, steps } of readSteps(index, unknown)) {
      const starts = steps.filter((step) => matchesStep(step, asked)).map(({ startMs }) => startMs);
      answers.set(name + key, { revision, starts });
      found.set(key, starts);
    }
    return found;
  }

  return (sessions, where) => {
    const name = hash('sha256', JSON.stringify(where ?? null), 'base64url').slice(0, 22);
    // Requests that come together take turns, so that the later ones find the answers.
    const run = (): ReturnType<Checker> => check(name, sessions, where);
    const turn = (running.get(name) ?? Promise.resolve()).then(run, run).finally(() => {
      if (running.get(name) === turn) running.delete(name);
    });
    running.set(name, turn);
    return turn;
  };
}
