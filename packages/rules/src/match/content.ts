import { addTo } from '@acs/analysis';
import { decodedText, leavesOf } from '@acs/text';
import type { ReadyRule } from '../base/detections.ts';
import { accuses, type Member, type Node, type Strings } from '../base/member.ts';
import type { Pattern } from '../base/pattern.ts';
import type { Doubt, Match } from './match.ts';

type Side = 'arguments' | 'result';

/**
 * In characters times a pattern's states. Linear is not yet quick: the worst pattern on the worst text takes about
 * 25 ns for each. A session's allowance grows with its steps, and no one string may use it up.
 */
const EFFORT = { string: 2e8, session: 5e8, step: 5e4 };

/** Decoded once, however many rules ask. */
function stringsOf(node: Node, side: Side): Strings | null {
  const known = node[side];
  if (known !== undefined) return known;
  const content = node.member.contentOf(node.step, side);
  const strings: string[] = [];
  // Both parties usually record the same.
  for (const text of content && content.texts.length > 1 ? new Set(content.texts) : (content?.texts ?? []))
    for (const leaf of leavesOf({ path: [], text })) strings.push(decodedText(leaf.text));
  node[side] = content && { strings, isWhole: content.isWhole };
  return node[side];
}

const results = new WeakMap<Member, Map<string, Node[]>>();

/** ACS records a call's result as a step of its own. */
function resultsOf({ member, step }: Node): readonly Node[] {
  let byCall = results.get(member);
  if (byCall === undefined) {
    byCall = new Map();
    const nodes = new Map(member.nodes.map((node) => [node.step.id, node]));
    for (const { from, to, role } of member.session.edges)
      if (role === 'result') addTo(byCall, from, nodes.get(to) as Node);
    results.set(member, byCall);
  }
  return byCall.get(step.id) ?? [];
}

const shouldHave = ({ step: { kind, execution } }: Node, side: Side): boolean =>
  side === 'arguments'
    ? kind === 'toolCallRequest'
    : kind === 'toolCallResult' || (kind === 'toolCallRequest' && execution === 'ran');

/** Whether it meets a pattern, or why that cannot be told. */
type Answer = boolean | Side | 'size';

/** Those of the matches whose content meets the rule's patterns. */
export function content(rule: ReadyRule, matches: Match[], doubt: Doubt): Match[] {
  const left = new Map<Member, number>();

  function search(node: Node, side: Side, pattern: Pattern): Answer | null {
    const { member } = node;
    const found = stringsOf(node, side);
    if (found === null) return null;
    let answer: Answer = !found.isWhole && side;
    let allowed = left.get(member) ?? EFFORT.session + EFFORT.step * member.nodes.length;
    for (const text of found.strings) {
      const effort = text.length * pattern.size;
      if (effort > Math.min(allowed, EFFORT.string)) answer = 'size';
      else {
        allowed -= effort;
        if (pattern.test(text)) answer = true;
      }
      if (answer === true) break;
    }
    left.set(member, allowed);
    return answer;
  }

  function meets(node: Node, side: Side, pattern: Pattern): Answer {
    const own = search(node, side, pattern);
    const later = side === 'result' ? resultsOf(node) : [];
    // Where the rule takes the result's own step too, the finding goes there and not on both.
    if (rule.patterns.length === 1 && later.some((each) => accuses(rule.step, each)))
      return own !== null && own !== false && !later.some((each) => search(each, side, pattern) === true) && own;
    let answer = own;
    for (const each of later) {
      const found = search(each, side, pattern);
      answer = found === true || !answer ? (found ?? answer) : answer;
    }
    return answer ?? (shouldHave(node, side) && side);
  }

  return matches.filter(({ node }) => {
    const doubts: (Side | 'size')[] = [];
    for (const [side, pattern] of rule.patterns) {
      const answer = meets(node, side, pattern);
      if (answer === false) return false;
      if (answer !== true) doubts.push(answer);
    }
    for (const why of doubts) doubt(node, why);
    return doubts.length === 0;
  });
}
