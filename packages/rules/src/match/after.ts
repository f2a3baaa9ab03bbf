import type { Condition } from '../base/condition.ts';
import type { ReadyRule } from '../base/detections.ts';
import type { Family } from '../base/family.ts';
import { accuses, type Node, timeOf } from '../base/member.ts';
import type { Doubt, Match } from './match.ts';
import { identityOf, keysOf } from './shared-values.ts';

interface Earlier {
  readonly node: Node;
  readonly time: bigint | null;
  /** Its values of the field in which the two steps must differ. */
  readonly identity: string | null;
}

/** The latest, and the latest that differs from that: no other is nearer for any step to come. */
function nearest(known: readonly Earlier[] = [], next: Earlier): readonly Earlier[] {
  const [first, second] = known;
  if (first === undefined) return [next];
  const isLater = (than: Earlier): boolean => (next.time ?? 0n) >= (than.time ?? 0n);
  if (next.identity === first.identity) return isLater(first) ? known.with(0, next) : known;
  if (isLater(first)) return [next, first];
  return second === undefined || isLater(second) ? [first, next] : known;
}

/** Gives each waiting match that an earlier step precedes that step, and takes it off the list. */
function cite(
  rule: ReadyRule,
  condition: Condition,
  order: readonly Node[],
  waiting: Map<Node, Match>,
  doubt: Doubt,
): void {
  const { within, written } = rule;
  // With a count, it is the counted steps that must differ.
  const distinct = written.count === undefined ? written.distinct : undefined;
  const latest = new Map<string, readonly Earlier[]>();
  const untimed = new Set<string>();
  function keysAt(node: Node): readonly string[] {
    const keys = keysOf(node.recorded, written.same);
    if (keys === null) doubt(node, 'values');
    return keys ?? [];
  }

  for (const node of order) {
    const match = waiting.get(node);
    const isEarlier = accuses(condition, node);
    if (!match && !isEarlier) continue;
    const keys = keysAt(node);
    const time = within === null ? null : timeOf(node.step);
    const identity = distinct ? identityOf(node.recorded, distinct) : null;
    if (distinct && identity === null) continue;
    if (match) {
      const earlier: Earlier[] = [];
      for (const key of keys)
        for (const each of latest.get(key) ?? []) if (!distinct || each.identity !== identity) earlier.push(each);
      match.after = earlier.find(
        (each) => within === null || (time !== null && time - (each.time ?? time) <= within),
      )?.node;
      if (match.after) waiting.delete(node);
      else if ((time === null && earlier.length > 0) || keys.some((key) => untimed.has(key))) doubt(node, 'time');
    }
    for (const key of isEarlier ? keys : []) {
      if (within !== null && time === null) untimed.add(key);
      else latest.set(key, nearest(latest.get(key), { node, time, identity }));
    }
  }
}

/** Those of the matches that an earlier step precedes. */
export function after(rule: ReadyRule, condition: Condition, matches: Match[], family: Family, doubt: Doubt): Match[] {
  if (!family.order().some((node) => accuses(condition, node))) return [];
  const waiting = new Map(matches.map((match) => [match.node, match]));
  for (const order of family.orders()) cite(rule, condition, order, waiting, doubt);
  return matches.filter(({ node }) => !waiting.has(node));
}
