import type { Condition } from '../base/condition.ts';
import type { ReadyRule } from '../base/detections.ts';
import type { Family } from '../base/family.ts';
import { accuses, type Member, type Node } from '../base/member.ts';
import { after } from './after.ts';
import { causedBy } from './caused-by.ts';
import { content } from './content.ts';
import { count } from './count.ts';
import type { Doubt, Match } from './match.ts';
import { notAfter } from './not-after.ts';

function addAccused(condition: Condition, nodes: readonly Node[], matches: Match[]): void {
  for (const node of nodes) if (accuses(condition, node)) matches.push({ node });
}

/** A rule's matches, at least in the `wanted` sessions of the family. Content is read last, being the dearest. */
export function matchesOf(rule: ReadyRule, family: Family, wanted: ReadonlySet<Member>, doubt: Doubt): Match[] {
  const size = rule.written.count ?? 1;
  let matches: Match[] = [];
  if (size > 1) addAccused(rule.step, family.order(), matches);
  else for (const { nodes } of wanted) addAccused(rule.step, nodes, matches);
  if (matches.length < size) return [];

  const { session } = rule;
  if (session) {
    const holding = new Set(
      [...new Set(matches.map(({ node }) => node.member))].filter((each) => session(family.lineage(each))),
    );
    matches = matches.filter(({ node }) => holding.has(node.member));
  }
  if (rule.after && matches.length > 0) matches = after(rule, rule.after, matches, family, doubt);
  if (rule.notAfter && matches.length > 0) matches = notAfter(rule, rule.notAfter, matches, family);
  if (rule.causedBy && matches.length > 0) matches = causedBy(rule.causedBy, matches, family);
  if (rule.patterns.length > 0) matches = content(rule, matches, doubt);
  return size > 1 ? count(rule, size, matches, doubt) : matches;
}
