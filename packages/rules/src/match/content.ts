import { addTo } from '@acs/analysis';
import { isCutOff, looksLikeJson } from '@acs/frameworks';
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
  let isWhole = content?.isWhole ?? false;
  // Both parties usually record the same.
  for (const text of content && content.texts.length > 1 ? new Set(content.texts) : (content?.texts ?? [])) {
    for (const leaf of leavesOf({ path: [], text })) {
      // JSON that was not opened is broken.
      if (leaf.text === text && looksLikeJson(text) && isCutOff(text)) isWhole = false;
      strings.push(decodedText(leaf.text));
    }
  }
  node[side] = content && { strings, isWhole };
  return node[side];
}

interface Link {
  readonly node: Node;
  readonly isInferred: boolean;
}

const links = new WeakMap<Member, Map<string, Link[]>>();

/** ACS records a call's result as a step of its own. This gives a call's results, and a result's calls. */
function linksOf({ member, step }: Node): readonly Link[] {
  let byStep = links.get(member);
  if (byStep === undefined) {
    byStep = new Map();
    const nodes = new Map(member.nodes.map((node) => [node.step.id, node]));
    for (const { from, to, role, basis } of member.session.edges) {
      if (role !== 'result') continue;
      addTo(byStep, from, { node: nodes.get(to) as Node, isInferred: basis === 'inferred' });
      addTo(byStep, to, { node: nodes.get(from) as Node, isInferred: basis === 'inferred' });
    }
    links.set(member, byStep);
  }
  return byStep.get(step.id) ?? [];
}

/** A decision event alone does not tell the kind, so an unknown step may be a call. */
const HOLDERS: Readonly<Record<Side, ReadonlySet<string>>> = {
  arguments: new Set(['toolCallRequest', 'toolCallResult', 'knowledgeRetrieval', 'memoryStore', 'unknown']),
  result: new Set(['toolCallResult', 'knowledgeRetrieval', 'memoryContextRetrieval']),
};

const shouldHave = ({ step: { kind, execution } }: Node, side: Side): boolean =>
  HOLDERS[side].has(kind) || (side === 'result' && execution === 'ran');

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

  function meets(match: Match, side: Side, pattern: Pattern): Answer {
    const { node } = match;
    const own = search(node, side, pattern);
    const isResult = node.step.kind === 'toolCallResult';
    const linked = isResult || side === 'result' ? linksOf(node) : [];
    // Where the rule takes both a call and its result, the finding goes on one of them.
    if (linked.some((each) => accuses(rule.step, each.node))) {
      if (isResult && own === null && (side === 'arguments' || linked.some((each) => stringsOf(each.node, side))))
        return false;
      if (!isResult && rule.patterns.length === 1)
        return (
          own !== null && own !== false && !linked.some((each) => search(each.node, side, pattern) === true) && own
        );
    }
    let answer = own;
    for (const each of isResult && own !== null ? [] : linked) {
      const found = search(each.node, side, pattern);
      if (found === true && answer !== true && each.isInferred) match.isInferred = true;
      answer = found === true || !answer ? (found ?? answer) : answer;
    }
    return answer ?? (shouldHave(node, side) && side);
  }

  return matches.filter((match) => {
    const doubts: (Side | 'size')[] = [];
    for (const [side, pattern] of rule.patterns) {
      const answer = meets(match, side, pattern);
      if (answer === false) return false;
      if (answer !== true) doubts.push(answer);
    }
    for (const why of doubts) doubt(match.node, why);
    return doubts.length === 0;
  });
}
