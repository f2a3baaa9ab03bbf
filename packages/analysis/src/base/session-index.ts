import {
  type Edge,
  type Finding,
  type FindingCode,
  findingRank,
  isCustomCode,
  type Session,
  type Step,
} from '@acs/model';
import { addTo, NONE } from './lists.ts';

/** Makes a value once for each finished session. */
export function perSession<T>(make: (session: Session) => T): (session: Session) => T {
  const made = new WeakMap<Session, T>();
  return (session) => {
    if (!made.has(session)) made.set(session, make(session));
    return made.get(session) as T;
  };
}

type BuiltIn = Finding & { readonly code: FindingCode };

const isBuiltIn = (finding: Finding): finding is BuiltIn => !isCustomCode(finding.code);

export interface SessionIndex {
  readonly steps: ReadonlyMap<string, Step>;
  /** Recorded edges only. */
  readonly into: (stepId: string) => readonly Edge[];
  readonly outOf: (stepId: string) => readonly Edge[];
  readonly between: (from: string, to: string) => Edge | undefined;
  /** Worst first. A receipt rests on evidence alone, so no team's rule or mute has a say here. */
  readonly findingsOn: (stepId: string) => readonly BuiltIn[];
  readonly finding: (stepId: string, code: FindingCode) => Finding | undefined;
}

export const indexOf = perSession((session): SessionIndex => {
  const [into, outOf] = [new Map<string, Edge[]>(), new Map<string, Edge[]>()];
  const between = new Map<string, Edge>();
  for (const edge of session.edges) {
    if (edge.basis !== 'recorded') continue;
    addTo(into, edge.to, edge);
    addTo(outOf, edge.from, edge);
    between.set(edge.from + edge.to, edge);
  }
  const findings = new Map<string | null, BuiltIn[]>();
  const rankOf = ({ code, severity }: Finding): number => findingRank({ code, severity });
  for (const finding of session.findings.filter(isBuiltIn).sort((a, b) => rankOf(b) - rankOf(a)))
    addTo(findings, finding.stepId, finding);
  return {
    steps: new Map(session.steps.map((step) => [step.id, step])),
    into: (stepId) => into.get(stepId) ?? NONE,
    outOf: (stepId) => outOf.get(stepId) ?? NONE,
    between: (from, to) => between.get(from + to),
    findingsOn: (stepId) => findings.get(stepId) ?? NONE,
    finding: (stepId, code) => findings.get(stepId)?.find((finding) => finding.code === code),
  };
});
