import { setImmediate } from 'node:timers/promises';
import type { Finding, Session, Step } from '@acs/model';
import { fromStored, type StoredStep, toStored } from './stored-step.ts';

const LISTS = ['steps', 'edges', 'gaps', 'findings', 'conformance', 'blindSpots', 'flows', 'intake'] as const;
const PART_LENGTH = 1000;

/** Part n holds the nth thousand of every list, so a growing session mostly rewrites its last parts. */
export function toParts(session: Session): string[] {
  const longest = Math.max(1, ...LISTS.map((list) => session[list].length));
  return Array.from({ length: Math.ceil(longest / PART_LENGTH) }, (_, part) => {
    const cut = <T>(list: readonly T[]): T[] => list.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH);
    const slices = Object.fromEntries(LISTS.map((list) => [list, cut<unknown>(session[list])]));
    return JSON.stringify({ ...(part === 0 && session), ...slices, steps: cut(session.steps).map(toStored) });
  });
}

/** For a few steps and findings of a long session: a part is read only when it is needed. */
export function partReader(parts: Iterable<string>): {
  stepAt(place: number): Step | null;
  /** The first of the step's findings, which is its worst. */
  findingOf(stepId: string): Finding | null;
} {
  const unread = parts[Symbol.iterator]();
  const texts: (string | undefined)[] = [];
  const parsed: { steps: StoredStep[]; findings: Finding[] }[] = [];
  function part(number: number): (typeof parsed)[number] {
    while (texts.length <= number) texts.push(unread.next().value);
    parsed[number] ??= JSON.parse(texts[number] ?? '{"steps":[],"findings":[]}');
    return parsed[number] as (typeof parsed)[number];
  }
  return {
    stepAt(place) {
      const stored = part(Math.floor(place / PART_LENGTH)).steps[place % PART_LENGTH];
      return stored ? fromStored(stored) : null;
    },
    findingOf(stepId) {
      for (let number = 0; ; number++) {
        const { findings } = part(number);
        const found = findings.find((finding) => finding.stepId === stepId);
        if (found || findings.length < PART_LENGTH) return found ?? null;
      }
    },
  };
}

/** Lets other requests through between parts. With no parts it is an empty session. */
export async function fromParts(id: string, parts: Iterable<string>): Promise<Session> {
  const read: Session[] = [];
  for (const part of parts) {
    if (read.length > 0) await setImmediate();
    const stored = JSON.parse(part);
    read.push({ ...stored, steps: stored.steps.map(fromStored) });
  }
  // After an upgrade, an analysis that lacks a list is served until its session has been analysed again.
  const lists = LISTS.map((list) => [list, ([] as unknown[]).concat(...read.map((part) => part[list] ?? []))]);
  return { id, agent: null, failedAttempts: 0, ...read[0], ...Object.fromEntries(lists) };
}
