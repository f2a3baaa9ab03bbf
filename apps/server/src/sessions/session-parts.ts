import { setImmediate } from 'node:timers/promises';
import type { Session } from '@acs/model';

const LISTS = ['steps', 'edges', 'gaps', 'findings', 'conformance', 'blindSpots'] as const;
const PART_LENGTH = 1000;

/** Part n holds the nth thousand of every list, so a growing session mostly rewrites its last parts. */
export function toParts(session: Session): string[] {
  const longest = Math.max(1, ...LISTS.map((list) => session[list].length));
  return Array.from({ length: Math.ceil(longest / PART_LENGTH) }, (_, part) => {
    const slices = LISTS.map((list) => [list, session[list].slice(part * PART_LENGTH, (part + 1) * PART_LENGTH)]);
    return JSON.stringify({ ...(part === 0 && session), ...Object.fromEntries(slices) });
  });
}

/** Lets other requests through between parts. With no parts it is an empty session. */
export async function fromParts(id: string, parts: Iterable<string>): Promise<Session> {
  const read: Session[] = [];
  for (const part of parts) {
    if (read.length > 0) await setImmediate();
    read.push(JSON.parse(part));
  }
  const lists = LISTS.map((list) => [list, read.flatMap((part): readonly unknown[] => part[list])]);
  return { id, agent: null, failedAttempts: 0, ...read[0], ...Object.fromEntries(lists) };
}
