import type { Edge, Finding, FindingCode, Session, Step } from '@acs/model';
import { addTo, NONE } from './lists.ts';

/** Makes a value once for each finished session. */
export function perSession<T>(make: (session: Session) => T): (session: Session) => T {
  const made = new WeakMap<Session, T>();
  return (session) => {
    if (!made.has(session)) made.set(session, make(session));
    return made.get(session) as T;
  };
}

export interface SessionIndex {
  readonly steps: ReadonlyMap<string, Step>;
  /** Recorded edges only. */
  readonly into: (stepId: string) => readonly Edge[];
  readonly outOf: (stepId: string) => readonly Edge[];
  readonly between: (from: string, to: string) => Edge | undefined;
  /** Worst first. */
  readonly findingsOn: (stepId: string) => readonly Finding[];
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
  const findings = new Map<string | null, Finding[]>();
  for (const finding of session.findings) addTo(findings, finding.stepId, finding);
  return {
    steps: new Map(session.steps.map((step) => [step.id, step])),
    into: (stepId) => into.get(stepId) ?? NONE,
    outOf: (stepId) => outOf.get(stepId) ?? NONE,
    between: (from, to) => between.get(from + to),
    findingsOn: (stepId) => findings.get(stepId) ?? NONE,
    finding: (stepId, code) => findings.get(stepId)?.find((finding) => finding.code === code),
  };
});
