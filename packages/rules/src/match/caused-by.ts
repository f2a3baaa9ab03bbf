import type { Condition } from '../base/condition.ts';
import type { Family } from '../base/family.ts';
import { accuses, type Node } from '../base/member.ts';
import type { Match } from './match.ts';

/** For each step, the nearest sources that lead to it. Two are enough for one of them not to be the step itself. */
function spread(sources: readonly Node[], family: Family, takesInferred: boolean): Map<Node, Node[]> {
  const causes = new Map<Node, Node[]>();
  const queue = sources.map((source) => [source, source] as const);
  for (const [node, source] of queue) {
    for (const [effect, basis] of family.effects().get(node) ?? []) {
      const known = causes.get(effect) ?? [];
      if ((basis === 'inferred' && !takesInferred) || known.length === 2 || known.includes(source)) continue;
      causes.set(effect, [...known, source]);
      queue.push([effect, source]);
    }
  }
  return causes;
}

/** Those of the matches that another step leads to, by recorded edges alone if there is such a way. */
export function causedBy(condition: Condition, matches: Match[], family: Family): Match[] {
  const sources = family.order().filter((node) => accuses(condition, node));
  if (sources.length === 0) return [];
  const [recorded, any] = [spread(sources, family, false), spread(sources, family, true)];
  return matches.filter((match) => {
    const causeIn = (causes: Map<Node, Node[]>): Node | undefined =>
      causes.get(match.node)?.find((cause) => cause !== match.node);
    match.isInferred = causeIn(recorded) === undefined;
    match.cause = causeIn(match.isInferred ? any : recorded);
    return match.cause !== undefined;
  });
}
