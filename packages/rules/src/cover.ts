import {
  FINDING_CODES,
  type Finding,
  isCustomCode,
  isOneOf,
  type Mute,
  RULE_ID,
  type RuleProblem,
  ruleOfCode,
  type Term,
} from '@acs/model';
import { type ReadyMute, readyMute } from './base/detections.ts';
import { excuses, type Member, memberOf, type Node, type Reading } from './base/member.ts';
import { sessionTerms, stepTerms } from './base/terms.ts';

export const MUTE_LIMITS = { days: 366, reason: 1000 } as const;

export function checkMute({ code, step, session }: Pick<Mute, 'code' | 'step' | 'session'>): RuleProblem[] {
  const isCode = isCustomCode(code) ? RULE_ID.test(ruleOfCode(code)) : isOneOf(FINDING_CODES, code);
  const terms = [
    ['step', step === undefined ? undefined : stepTerms(step).problem],
    ['session', session === undefined ? undefined : sessionTerms(session).problem],
  ] as const;
  return [
    ...(isCode ? [] : [{ key: 'code', message: 'No finding has this code.' }]),
    ...terms.flatMap(([key, problem]) => (problem ? { key, ...problem } : [])),
  ];
}

/** Of a finding that has the mute's code. `node` is its step. */
export function covers(
  { written, step, session }: ReadyMute,
  severity: Finding['severity'],
  member: Member,
  node?: Node,
): boolean {
  if (severity === 'critical' && !written.coversCritical) return false;
  return (step === null || (node !== undefined && excuses(step, node))) && (session === null || session([member]));
}

/** Gives a test of whether a mute would cover a finding of a session. */
export function coversIn(mute: Mute): (reading: Reading, tenant: string) => (finding: Finding) => boolean {
  const ready = readyMute(mute);
  return (reading, tenant) => {
    const member = memberOf(reading, tenant);
    const nodes = new Map<string | null, Node>(member.nodes.map((node) => [node.step.id, node]));
    return ({ code, severity, stepId }) => code === mute.code && covers(ready, severity, member, nodes.get(stepId));
  };
}

/** The values of a step by which a mute can name it. */
export const vouchedTerms = (reading: Reading, stepId: string | null): readonly Term[] =>
  memberOf(reading, '').nodes.find(({ step }) => step.id === stepId)?.vouched?.terms ?? [];
