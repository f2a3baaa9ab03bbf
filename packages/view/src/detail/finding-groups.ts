import {
  type ConformanceProblem,
  FINDING_CODES,
  type Finding,
  type Quoted,
  quote,
  type Sentence,
  type Session,
  severityRank,
} from '@acs/model';
import { quoteOrNull, type Range, type Slice, slice } from '@acs/text';
import { findStep, indexOf, type KeyedSession } from '../family/session-index.ts';
import { nameStep, type StepName } from '../words/step-name.ts';

/** A finding without its citations, which can run to thousands. */
export type FindingBrief = Omit<Finding, 'records'>;

export interface FindingGroup {
  readonly sessionKey: string;
  /** The agent, or else the id, of the subagent session that holds the step; `null` in the session asked for. */
  readonly subagent: Quoted | null;
  readonly step: StepName | null;
  /** Worst first, and at most one of each code. */
  readonly findings: readonly FindingBrief[];
}

export interface FindingGroupPage extends Slice<FindingGroup> {
  readonly findingCount: number;
}

export const briefOf = ({ records: _, ...brief }: Finding): FindingBrief => brief;

const weightOf = (finding: Finding): number =>
  severityRank(finding.severity) * FINDING_CODES.length - FINDING_CODES.indexOf(finding.code);

function nameById(session: Session, stepId: string | null): StepName | null {
  const step = stepId === null ? null : findStep(session, stepId);
  return step && nameStep(step);
}

/** An agent often spawns itself, and then only the session id tells the two apart. */
const subagentName = ({ agent, id }: Session, root: Session): string =>
  agent && agent.name !== root.agent?.name ? agent.name : id;

/** One list for a session and its subagents, so that a subagent's critical finding is not buried under lesser ones. */
export function findingGroups(root: KeyedSession, subagents: readonly KeyedSession[], range: Range): FindingGroupPage {
  const family = [root, ...subagents];
  const groups = family
    .flatMap((home) =>
      Array.from(indexOf(home.session).findings, ([stepId, findings]) => ({
        home,
        stepId,
        findings,
        weight: findings[0] ? weightOf(findings[0]) : 0,
      })),
    )
    .sort((a, b) => b.weight - a.weight);
  const page = slice(
    groups,
    ({ home, stepId, findings }): FindingGroup => ({
      sessionKey: home.key,
      subagent: quoteOrNull(home === root ? null : subagentName(home.session, root.session)),
      step: nameById(home.session, stepId),
      findings: findings.map(briefOf),
    }),
    range,
  );
  return { ...page, findingCount: family.reduce((sum, { session }) => sum + session.findings.length, 0) };
}

export interface ProblemView {
  readonly step: StepName | null;
  readonly field: Quoted;
  readonly sentence: Sentence;
}

/** The session's conformance problems, or one step's. */
export function conformanceProblems(session: Session, stepId: string | undefined, range: Range): Slice<ProblemView> {
  const problems = stepId === undefined ? session.conformance : (indexOf(session).conformance.get(stepId) ?? []);
  const view = (problem: ConformanceProblem): ProblemView => ({
    step: nameById(session, problem.stepId),
    field: quote(problem.field),
    sentence: problem.sentence,
  });
  return slice(problems, view, range);
}
