import { addTo, outlineOf } from '@acs/analysis';
import type { Session } from '@acs/model';

/** Some sessions, and all that a rule sees when it looks at any of them, they included. By id. */
interface Kin {
  readonly of: string[];
  readonly sees: readonly string[];
}

function reach(from: Iterable<string>, next: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reached = new Set(from);
  for (const id of reached) for (const each of next.get(id) ?? []) reached.add(each);
  return reached;
}

/**
 * A session is seen with all that it is a subagent of, and with all their subagents. So two parents that share a
 * subagent do not see each other. `subagents` has an entry for each session that is held.
 */
export function familiesOf(ids: Iterable<string>, subagents: ReadonlyMap<string, readonly string[]>): Kin[] {
  const parents = new Map<string, string[]>();
  for (const [id, children] of subagents) for (const child of children) addTo(parents, child, id);
  /** Sessions in a line of single parents see the same, so a deep family is climbed once. */
  const tops = new Map<string, string>();
  function topOf(id: string): string {
    const line = new Set<string>();
    let top = id;
    while (!tops.has(top) && !line.has(top) && parents.get(top)?.length === 1) {
      line.add(top);
      top = parents.get(top)?.[0] ?? top;
    }
    top = tops.get(top) ?? top;
    for (const each of line) tops.set(each, top);
    return top;
  }
  const families = new Map<string, Kin>();
  for (const id of ids) {
    const top = topOf(id);
    // A session sees what its parents see, so those with the same parents are one family.
    const key = JSON.stringify([...new Set(parents.get(top)?.map(topOf) ?? [top])].sort());
    const known = families.get(key);
    if (known) known.of.push(id);
    else {
      const sees = [...reach(reach([top], parents), subagents)].filter((each) => subagents.has(each));
      families.set(key, { of: [id], sees });
    }
  }
  return [...families.values()];
}

const FAMILY = { sessions: 2000, steps: 500_000 };

/** Some sessions to apply rules to, and the others that the rules then see. */
interface Cast {
  readonly of: readonly string[];
  readonly others: readonly string[];
  /** Its family is too large, so each session is looked at alone. */
  readonly isCut: boolean;
}

/** Who names whom, and how many steps each has, by id. */
export interface Kinship {
  readonly subagents: Map<string, readonly string[]>;
  readonly steps: Map<string, number>;
}

export const scenesOf = (ids: Iterable<string>, { subagents, steps }: Kinship): Cast[] =>
  familiesOf(ids, subagents).flatMap(({ of, sees }): Cast[] => {
    const size = sees.reduce((sum, id) => sum + (steps.get(id) ?? 0), 0);
    if (sees.length > FAMILY.sessions || (sees.length > 1 && size > FAMILY.steps))
      return of.map((id) => ({ of: [id], others: [], isCut: true }));
    const own = new Set(of);
    return [{ of, others: sees.filter((id) => !own.has(id)), isCut: false }];
  });

export const kinshipOf = (sessions: readonly Session[]): Kinship => ({
  subagents: new Map(sessions.map((session) => [session.id, outlineOf(session).subagents])),
  steps: new Map(sessions.map(({ id, steps }) => [id, steps.length])),
});
