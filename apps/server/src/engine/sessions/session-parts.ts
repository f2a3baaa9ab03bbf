import { setImmediate } from 'node:timers/promises';
import type { Session } from '@acs/model';
import { fromStored, toStored } from './stored-step.ts';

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

/** Lets other requests through between parts. With no parts it is an empty session. */
export async function fromParts(id: string, parts: Iterable<string>): Promise<Session> {
  const read: Session[] = [];
  for (const part of parts) {
    if (read.length > 0) await setImmediate();
    const stored = JSON.parse(part);
    read.push({ ...stored, steps: stored.steps.map(fromStored) });
  }
  const lists = LISTS.map((list) => [list, ([] as unknown[]).concat(...read.map((part) => part[list]))]);
  return { id, agent: null, failedAttempts: 0, ...read[0], ...Object.fromEntries(lists) };
}
