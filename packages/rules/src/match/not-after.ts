import { addTo } from '@acs/analysis';
import type { Condition } from '../base/condition.ts';
import type { ReadyRule } from '../base/detections.ts';
import type { Family } from '../base/family.ts';
import { excuses, guardianTimeOf, type Node, timeOf } from '../base/member.ts';
import type { Match } from './match.ts';
import { keysOf } from './shared-values.ts';

/** How many of the latest excuses under one key are looked at. Only those out of time order are passed over. */
const LOOK_BACK = 100;

/** A step is excused by an earlier one that offers a key which it accepts. */
interface Keys {
  offers(node: Node): readonly string[];
  accepts(node: Node): readonly string[];
}

/** What cannot be shown to be in reach is no excuse. */
function reaches(earlier: Node, { step }: Node, within: bigint | null): boolean {
  const [from, to] = [timeOf(earlier.step), timeOf(step)];
  if (from === null || to === null) return within === null;
  // Steps are ordered by their earliest record, which may be the agent's. So the Guardian's clock must agree.
  if (from > to && guardianTimeOf(step) !== null) return false;
  return within === null || (from > to ? from - to : to - from) <= within;
}

/** Those of the matches' steps that an earlier step excuses, each with that step. */
function excused(matches: readonly Match[], family: Family, within: bigint | null, keys: Keys): Map<Node, Node> {
  const waiting = new Set(matches.map(({ node }) => node));
  const found = new Map<Node, Node>();
  for (const order of waiting.size > 0 ? family.orders() : []) {
    const offered = new Map<string, Node[]>();
    for (const node of order) {
      for (const key of waiting.has(node) ? keys.accepts(node) : []) {
        const latest = offered.get(key)?.slice(-LOOK_BACK);
        const excuse = latest?.findLast((each) => reaches(each, node, within));
        if (excuse) found.set(node, excuse);
      }
      for (const key of keys.offers(node)) addTo(offered, key, node);
    }
  }
  return found;
}

/** Those of the matches that no earlier step excuses. */
export function notAfter(
  { within, written }: ReadyRule,
  condition: Condition,
  matches: Match[],
  family: Family,
): Match[] {
  // A call's denial may be told by the call alone, and its result, if it ran all the same, must not stand in for it.
  const denied = new Set(family.order().flatMap(({ step }) => (step.denied ? step.id : [])));
  for (const { session } of denied.size > 0 ? family.members : [])
    for (const { from, to, role } of session.edges) if (role === 'result' && denied.has(from)) denied.add(to);

  const places = new Map(family.members.map((member, at) => [member, at]));
  function vouchedKeys({ member, vouched, recorded }: Node, rival = ''): string[] {
    const circle = places.get(family.circle(member));
    return (keysOf(vouched ?? recorded, written.same, true) ?? []).map((key) => `${circle} ${rival} ${key}`);
  }
  const cleared = excused(matches, family, within, {
    offers: (node) => (excuses(condition, node) && !denied.has(node.step.id) ? vouchedKeys(node, node.step.rival) : []),
    accepts: (node) => [...vouchedKeys(node), ...(node.step.rival ? vouchedKeys(node, node.step.rival) : [])],
  });
  const kept = matches.filter(({ node }) => !cleared.has(node));

  // Whoever reads the finding sees such a step in the session, and must be told why it did not count.
  const anyKeys = ({ recorded }: Node): readonly string[] => keysOf(recorded, written.same, true) ?? [];
  const claims = excused(kept, family, within, {
    offers: (node) => (condition.test(node.recorded) && !denied.has(node.step.id) ? anyKeys(node) : []),
    accepts: anyKeys,
  });
  for (const match of kept) match.claimed = claims.get(match.node);
  return kept;
}
