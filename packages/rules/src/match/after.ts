import type { Condition } from '../base/condition.ts';
import type { ReadyRule } from '../base/detections.ts';
import type { Family } from '../base/family.ts';
import { accuses, type Node, timeOf } from '../base/member.ts';
import type { Doubt, Match } from './match.ts';
import { keysOf } from './shared-values.ts';

interface Earlier {
  readonly node: Node;
  readonly time: bigint | null;
}

/** Those of the matches that an earlier step precedes. Of the steps with one key, the latest is the nearest to reach. */
export function after(rule: ReadyRule, condition: Condition, matches: Match[], family: Family, doubt: Doubt): Match[] {
  const { within, written } = rule;
  const waiting = new Map(matches.map((match) => [match.node, match]));
  const latest = new Map<string, Earlier>();
  const untimed = new Set<string>();
  const kept: Match[] = [];
  function keysAt(node: Node): readonly string[] {
    const keys = keysOf(node.recorded, written.same);
    if (keys === null) doubt(node, 'values');
    return keys ?? [];
  }

  for (const node of family.order()) {
    const [match, isEarlier] = [waiting.get(node), accuses(condition, node)];
    if (!match && !isEarlier) continue;
    const [keys, time] = [keysAt(node), within === null ? null : timeOf(node.step)];
    if (match) {
      const earlier = keys.flatMap((key) => latest.get(key) ?? []);
      match.after = earlier.find(
        (each) => within === null || (time !== null && time - (each.time ?? time) <= within),
      )?.node;
      if (match.after) kept.push(match);
      else if ((time === null && earlier.length > 0) || keys.some((key) => untimed.has(key))) doubt(node, 'time');
    }
    for (const key of isEarlier ? keys : []) {
      if (within !== null && time === null) untimed.add(key);
      else if (time === null || time >= (latest.get(key)?.time ?? time)) latest.set(key, { node, time });
    }
  }
  return kept;
}
