import { addTo } from '@acs/analysis';
import { decodedText, leavesOf } from '@acs/text';
import type { ReadyRule } from '../base/detections.ts';
import { accuses, type Member, type Node } from '../base/member.ts';
import type { Doubt, Match } from './match.ts';

type Side = 'arguments' | 'result';

interface Strings {
  readonly strings: readonly string[];
  readonly isWhole: boolean;
}

/**
 * In characters times a pattern's states. Linear is not yet quick: the worst pattern on the worst text takes about
 * 25 ns for each. A session's allowance grows with its steps, and no one string may use it up.
 */
const EFFORT = { string: 2e8, session: 5e8, step: 5e4 };

const decoded = { arguments: new WeakMap<Node, Strings | null>(), result: new WeakMap<Node, Strings | null>() };

/** Decoded once, however many rules ask. */
function stringsOf(node: Node, side: Side): Strings | null {
  const known = decoded[side].get(node);
  if (known !== undefined) return known;
  const content = node.member.contentOf(node.step, side);
  const strings = new Set<string>();
  for (const text of new Set(content?.texts))
    for (const leaf of leavesOf({ path: [], text })) strings.add(decodedText(leaf.text));
  const found = content && { strings: [...strings], isWhole: content.isWhole };
  decoded[side].set(node, found);
  return found;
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

/** Those of the matches whose content meets the rule's patterns. */
export function content(rule: ReadyRule, matches: Match[], doubt: Doubt): Match[] {
  const left = new Map<Member, number>();

  /** Gives why it cannot tell, if it cannot. */
  function meets(node: Node, [side, pattern]: ReadyRule['patterns'][number]): boolean | Side | 'size' {
    const { member } = node;
    const later = side === 'result' ? resultsOf(node) : [];
    // Where the rule takes the result's own step too, the finding goes there and not on both.
    if (rule.patterns.length === 1 && later.some((each) => accuses(rule.step, each) && stringsOf(each, side)))
      return false;
    const all = [node, ...later].flatMap((each) => stringsOf(each, side) ?? []);
    let answer: false | Side | 'size' =
      (all.length === 0 ? shouldHave(node, side) : all.some(({ isWhole }) => !isWhole)) && side;
    for (const text of all.flatMap(({ strings }) => strings)) {
      const [effort, allowed] = [
        text.length * pattern.size,
        left.get(member) ?? EFFORT.session + EFFORT.step * member.nodes.length,
      ];
      if (effort > Math.min(allowed, EFFORT.string)) answer = 'size';
      else {
        left.set(member, allowed - effort);
        if (pattern.test(text)) return true;
      }
    }
    return answer;
  }

  return matches.filter(({ node }) => {
    const answers = rule.patterns.map((pattern) => meets(node, pattern));
    if (answers.includes(false)) return false;
    for (const answer of answers) if (typeof answer === 'string') doubt(node, answer);
    return answers.every((answer) => answer === true);
  });
}
