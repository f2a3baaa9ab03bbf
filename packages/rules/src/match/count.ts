import type { ReadyRule } from '../base/detections.ts';
import { timeOf } from '../base/member.ts';
import type { Doubt, Match } from './match.ts';
import { identityOf, keysOf } from './shared-values.ts';

interface Entry {
  readonly match: Match;
  readonly at: number;
  readonly time: bigint;
  /** No two of a group have the same. */
  readonly identity: unknown;
  /** One for each of its keys. */
  readonly lists: readonly Open[];
}

/** Steps that share a key and are in no group yet: the latest of each identity, oldest first. */
type Open = Map<unknown, Entry>;

/** The steps that can be counted, in the order of the clock that `within` goes by. */
function entriesOf({ within, written }: ReadyRule, matches: readonly Match[], doubt: Doubt): Entry[] {
  const open = new Map<string, Open>();
  const listOf = (key: string): Open => open.get(key) ?? (open.set(key, new Map()).get(key) as Open);
  const entries = matches.flatMap((match, at) => {
    const { node } = match;
    const time = within === null ? 0n : timeOf(node.step);
    const keys = keysOf(node.recorded, written.same);
    const identity = written.distinct ? identityOf(node.recorded, written.distinct) : node;
    if (identity === null) return [];
    if (keys !== null && time !== null) return { match, at, time, identity, lists: keys.map(listOf) };
    doubt(node, keys === null ? 'values' : 'time');
    return [];
  });
  return entries.sort((a, b) => Number(a.time - b.time));
}

const inOrder = (a: Entry, b: Entry): number => Number(a.time - b.time) || a.at - b.at;

/** The latest open steps that differ from this one and from each other, if there are as many as that. */
function othersFor({ lists, identity }: Entry, wanted: number): Entry[] | null {
  if (lists.reduce((sum, list) => sum + list.size - Number(list.has(identity)), 0) < wanted) return null;
  const latest: Open = new Map();
  for (const list of lists)
    for (const each of list.values())
      if (inOrder(latest.get(each.identity) ?? each, each) <= 0) latest.set(each.identity, each);
  latest.delete(identity);
  return latest.size < wanted ? null : [...latest.values()].sort(inOrder).slice(-wanted);
}

/** The matches that complete a group. They come in the family's order. */
export function count(rule: ReadyRule, size: number, matches: Match[], doubt: Doubt): Match[] {
  const completing: Match[] = [];
  for (const entry of matches.length < size ? [] : entriesOf(rule, matches, doubt)) {
    const { match, time, identity, lists } = entry;
    for (const list of lists)
      for (const each of list.values())
        if (!(time - each.time > (rule.within ?? 0n) && list.delete(each.identity))) break;
    const others = othersFor(entry, size - 1);
    // It stands for the earlier steps of its identity from here on.
    for (const list of lists) list.delete(identity);
    if (others === null) {
      for (const list of lists) list.set(identity, entry);
      continue;
    }
    for (const each of others)
      for (const list of each.lists) if (list.get(each.identity) === each) list.delete(each.identity);
    match.group = others.map((each) => each.match.node);
    match.isInferred ||= others.some((each) => each.match.isInferred);
    completing.push(match);
  }
  return completing;
}
