import {
  type ConformanceProblem,
  type Finding,
  findingRank,
  type Quoted,
  quote,
  type Sentence,
  type Session,
} from '@acs/model';
import { type Range, type Slice, slice } from '@acs/text';
import { type Holder, holderOf } from '../family/names.ts';
import { withPresentSteps } from '../family/present.ts';
import { findStep, indexOf, type KeyedSession } from '../family/session-index.ts';
import { nameStep, type StepName } from '../words/step-name.ts';

/** A finding without its citations, which can run to thousands. */
export type FindingBrief = Omit<Finding, 'records'>;

export interface FindingGroup extends Holder {
  readonly step: StepName | null;
  /** Worst first, and at most one of each code. */
  readonly findings: readonly FindingBrief[];
}

export interface FindingGroupPage extends Slice<FindingGroup> {
  readonly findingCount: number;
  /** The place among all groups of the step that was asked for, if it has one. */
  readonly selectedIndex: number | null;
}

export const briefOf = ({ records: _, ...brief }: Finding): FindingBrief => brief;

/** The first of those whose finding would lead the list. */
export function withWorstFinding<T>(
  all: readonly T[],
  worstOf: (each: T) => FindingBrief | null | undefined,
): T | null {
  let [worst, most]: [T | null, number] = [null, 0];
  for (const each of all) {
    const finding = worstOf(each);
    if (finding && findingRank(finding) > most) [worst, most] = [each, findingRank(finding)];
  }
  return worst;
}

function nameById(session: Session, stepId: string | null): StepName | null {
  const step = stepId === null ? null : findStep(session, stepId);
  return step && nameStep(step, session);
}

/** One list for a session and its subagents, so that a subagent's critical finding is not buried under lesser ones. */
export function findingGroups(
  family: readonly KeyedSession[],
  range: Range & { readonly step?: string },
): FindingGroupPage {
  const groups = family
    .flatMap((home) =>
      Array.from(indexOf(home.session).findings, ([stepId, findings]) => ({
        home,
        stepId,
        findings,
        weight: findings[0] ? findingRank(findings[0]) : 0,
      })),
    )
    .sort((a, b) => b.weight - a.weight);
  const page = slice(
    groups,
    ({ home, stepId, findings }): FindingGroup => ({
      ...holderOf(family, home),
      step: nameById(home.session, stepId),
      findings: findings.map(({ records: _, cited: __, ...brief }) => brief),
    }),
    range,
  );
  const { step } = withPresentSteps(family, range);
  const index = groups.findIndex(({ stepId }) => stepId === step);
  return {
    ...page,
    selectedIndex: index < 0 ? null : index,
    findingCount: family.reduce((sum, { session }) => sum + session.findings.length, 0),
  };
}

export interface ProblemView {
  readonly step: StepName | null;
  readonly field: Quoted;
  readonly sentence: Sentence;
}

/** The session's conformance problems, or one step's. */
export function conformanceProblems(session: Session, stepId: string | undefined, range: Range): Slice<ProblemView> {
  const id = stepId && (findStep(session, stepId)?.id ?? stepId);
  const problems = id === undefined ? session.conformance : (indexOf(session).conformance.get(id) ?? []);
  const view = (problem: ConformanceProblem): ProblemView => ({
    step: nameById(session, problem.stepId),
    field: quote(problem.field),
    sentence: problem.sentence,
  });
  return slice(problems, view, range);
}
