import type { ConformanceProblem, Edge, Finding, Gap, Session, Step } from '@acs/model';

/** A session with the key that addresses it. */
export interface KeyedSession {
  readonly key: string;
  readonly session: Session;
}

interface SessionIndex {
  /** By id and by alias. */
  readonly steps: ReadonlyMap<string, Step>;
  /** In the order of each step's worst finding. */
  readonly findings: ReadonlyMap<string | null, readonly Finding[]>;
  readonly conformance: ReadonlyMap<string, readonly ConformanceProblem[]>;
  readonly causes: ReadonlyMap<string, readonly Edge[]>;
  readonly effects: ReadonlyMap<string, readonly Edge[]>;
  readonly gaps: ReadonlyMap<string, readonly Gap[]>;
}

export function groupBy<K, T>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

function stepsById({ steps }: Session): Map<string, Step> {
  const byId = new Map<string, Step>();
  for (const step of steps) for (const alias of step.aliases ?? []) byId.set(alias, step);
  for (const step of steps) byId.set(step.id, step);
  return byId;
}

const indexes = new WeakMap<Session, SessionIndex>();

/** Built once for each analysis, so that selecting a step does not scan its session. */
export function indexOf(session: Session): SessionIndex {
  let index = indexes.get(session);
  if (!index) {
    index = {
      steps: stepsById(session),
      findings: groupBy(session.findings, (finding) => finding.stepId),
      conformance: groupBy(session.conformance, (problem) => problem.stepId),
      causes: groupBy(session.edges, (edge) => edge.to),
      effects: groupBy(session.edges, (edge) => edge.from),
      gaps: groupBy(session.gaps, (gap) => gap.stepId),
    };
    indexes.set(session, index);
  }
  return index;
}

export const findStep = (session: Session, stepId: string): Step | null => indexOf(session).steps.get(stepId) ?? null;
