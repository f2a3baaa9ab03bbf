import { capitalised, counted, listed, say, subject } from '@acs/analysis';
import {
  type BlindSpot,
  type Citation,
  type CustomCode,
  type Finding,
  ruleOfCode,
  type Sentence,
  type Severity,
} from '@acs/model';
import { RULE_LIMITS } from './base/check-rule.ts';
import type { ReadyRule } from './base/detections.ts';
import type { Node } from './base/member.ts';
import { DOUBTS, type Match } from './match/match.ts';

/** An inferred edge is a heuristic's, and cannot bear the highest severity. */
export const severityOf = ({ written: { severity } }: ReadyRule, { isInferred }: Match): Severity =>
  isInferred && severity === 'critical' ? 'high' : severity;

/** It says which conditions were met by what, and never quotes content. */
function sentenceOf(
  { written, patterns }: ReadyRule,
  { node, after, claimed, cause, isInferred, group }: Match,
): Sentence {
  const other = ({ step, member }: Node): Sentence =>
    member === node.member ? subject(step) : say`${subject(step)} in the session ${member.session.id}`;
  const within = written.within ? [` within ${written.within}`] : [];
  const how = [
    patterns.length > 0 && say`the pattern is in its ${[patterns.map(([side]) => side).join(' and its ')]}`,
    after && say`it follows ${other(after)}${within}`,
    claimed
      ? say`${other(claimed)} comes before it, but not on its Guardian's word`
      : written.notAfter !== undefined && say`no step that the rule requires is recorded before it${within}`,
    cause && say`${other(cause)} leads to it${isInferred ? [' by an inferred edge'] : []}`,
    group && say`it is the last of ${group.length + 1} such steps${within}`,
  ].filter((part): part is Sentence => !!part);
  const reasons = how.flatMap((part, at) => [at === 0 ? ': ' : ', and ', ...part]);
  return capitalised(say`${subject(node.step)} matches the rule ${written.id}${reasons}.`);
}

export function findingOf(rule: ReadyRule, match: Match): Finding {
  const { node, after, cause, group = [] } = match;
  const others = [
    ['after', after] as const,
    ['causedBy', cause] as const,
    ...group.map((each) => ['count', each] as const),
  ];
  const cited: Citation[] = [];
  const records = new Set(node.step.witnesses.map(({ record }) => record));
  for (const [as, other] of others) {
    if (other === undefined) continue;
    const isHere = other.member === node.member;
    cited.push({
      as,
      stepId: other.step.id,
      name: subject(other.step),
      ...(!isHere && { sessionId: other.member.session.id }),
    });
    for (const { record } of isHere ? other.step.witnesses : []) records.add(record);
  }
  return {
    code: rule.code,
    severity: severityOf(rule, match),
    stepId: node.step.id,
    title: rule.written.title,
    sentence: sentenceOf(rule, match),
    records: [...records],
    ...(cited.length > 0 && { cited }),
  };
}

const LACKS: Readonly<Record<(typeof DOUBTS)[number], string>> = {
  arguments: 'the arguments are not recorded in full',
  result: 'the result is not recorded in full',
  size: 'the content is too long for the pattern',
  time: 'a time is not recorded',
  values: 'there are too many values to compare',
};

/** The steps that rules could not decide for one reason. */
export interface Undecided {
  readonly rules: Set<CustomCode>;
  readonly nodes: Set<Node>;
}

/** One for each reason, so that a session without content does not list every rule. */
export const uncheckedSpots = (undecided: ReadonlyMap<string, Undecided>): BlindSpot[] =>
  DOUBTS.flatMap((why): BlindSpot[] => {
    const { rules = [], nodes = [] } = undecided.get(why) ?? {};
    const [codes, steps] = [[...rules], [...nodes]];
    if (steps[0] === undefined) return [];
    const names = listed(codes.map(ruleOfCode));
    const noun = [codes.length === 1 ? 'rule' : 'rules'];
    const sentence = say`What the ${noun} ${names} would find in ${counted(steps.length, 'step')}: ${[LACKS[why]]}.`;
    return [{ code: 'rule_unchecked', sentence, stepId: steps[0].step.id, rules: codes }];
  });

export const limitSpot = ({ code, written }: ReadyRule, left: readonly Match[]): BlindSpot => ({
  code: 'rule_limit',
  sentence: say`${left.length} more ${[left.length === 1 ? 'match' : 'matches']} of the rule ${written.id}: a session lists ${RULE_LIMITS.findings} for each rule.`,
  stepId: left[0]?.node.step.id ?? null,
  rules: [code],
  leftOut: left.length,
});

export const familySpot = (rules: readonly ReadyRule[]): BlindSpot => ({
  code: 'rule_unchecked',
  sentence: say`What rules would find across this session's parents and subagents: together they are too large to check as one, or one of them could not be read.`,
  stepId: null,
  rules: rules.map(({ code }) => code),
});
