import { asItLooks } from '@acs/model';
import type { ReadyRule } from '../base/detections.ts';
import { timeOf } from '../base/member.ts';
import type { Doubt, Match } from './match.ts';
import { keysOf, valuesOf } from './shared-values.ts';

interface Entry {
  readonly match: Match;
  readonly time: bigint | null;
  isUsed: boolean;
}

/** The matches that complete a group. They come in the family's order. */
export function count({ within, written }: ReadyRule, size: number, matches: Match[], doubt: Doubt): Match[] {
  /** By shared key, the latest step for each distinct value, oldest first. */
  const open = new Map<string, Map<unknown, Entry>>();
  const completing: Match[] = [];
  if (matches.length < size) return completing;

  for (const match of matches) {
    const { node } = match;
    const time = within === null ? null : timeOf(node.step);
    const keys = keysOf(node.recorded, written.same);
    if (keys === null || (within !== null && time === null)) {
      doubt(node, keys === null ? 'values' : 'time');
      continue;
    }
    const values: unknown[] = written.distinct ? valuesOf(node.recorded, written.distinct).map(asItLooks) : [node];
    const entry: Entry = { match, time, isUsed: false };
    const isGone = (each: Entry): boolean =>
      each.isUsed || (within !== null && (time ?? 0n) - (each.time ?? 0n) > within);

    for (const key of values.length > 0 ? keys : []) {
      const group = open.get(key) ?? new Map<unknown, Entry>();
      open.set(key, group);
      for (const [value, each] of group) if (!(isGone(each) && group.delete(value))) break;
      const value = values.find((each) => !group.has(each)) ?? values[0];
      group.delete(value);
      group.set(value, entry);
      if (group.size >= size) for (const [other, each] of group) if (isGone(each)) group.delete(other);
      if (group.size < size) continue;
      const members = [...group.values()];
      for (const each of members) each.isUsed = true;
      open.delete(key);
      match.group = members.slice(0, -1).map((each) => each.match.node);
      match.isInferred = members.some((each) => each.match.isInferred);
      completing.push(match);
      break;
    }
  }
  return completing;
}
