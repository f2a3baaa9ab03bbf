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
import { type MuteTerms, muteTerms, type ReadyMute } from './base/detections.ts';
import { excuses, type Member, memberOf, type Node, type Reading } from './base/member.ts';
import { sessionTerms, stepTerms } from './base/terms.ts';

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

/** `node` is the finding's step. */
const fits = ({ step, session }: MuteTerms, member: Member, node?: Node): boolean =>
  (step === null || (node !== undefined && excuses(step, node))) && (session === null || session([member]));

/** Of a finding that has the mute's code. */
export const covers = (mute: ReadyMute, severity: Finding['severity'], member: Member, node?: Node): boolean =>
  (severity !== 'critical' || mute.written.coversCritical) && fits(mute, member, node);

/** Gives a test of whether a mute's code and terms fit a finding of a session, whatever its severity. */
export function coversIn(
  mute: Pick<Mute, 'code' | 'step' | 'session'>,
): (reading: Reading, tenant: string) => (finding: Finding) => boolean {
  const terms = muteTerms(mute);
  return (reading, tenant) => {
    const member = memberOf(reading, tenant);
    const nodes = new Map<string | null, Node>(member.nodes.map((node) => [node.step.id, node]));
    return ({ code, stepId }) => code === mute.code && fits(terms, member, nodes.get(stepId));
  };
}

/** The values of a step, and the name of its agent, by which a mute can name them. `null` where there are none. */
export function vouchedTerms(
  reading: Reading,
  stepId: string | null,
): { step: readonly Term[] | null; agent: string | null } {
  const { nodes, session } = memberOf(reading, '');
  const node = nodes.find(({ step }) => step.id === stepId);
  const name = node?.step.agent ?? session.agent?.name;
  const isVouched = nodes.some(({ vouched }) =>
    vouched?.terms.some(({ field, value }) => field === 'agent' && value === name),
  );
  return { step: node?.vouched?.terms ?? null, agent: (isVouched && name) || null };
}
