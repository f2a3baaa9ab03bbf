import type { Edge, Step } from '@acs/model';
import { familyIndex } from '../family/family.ts';
import { memoByOwner } from '../family/memo.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { ConeKind } from './query.ts';

export interface Cone {
  readonly kind: ConeKind;
  readonly origin: Row;
  /** By step id, the origin included: the edge that leads one hop nearer the origin, a recorded one where possible. */
  readonly steps: ReadonlyMap<string, Edge | null>;
  readonly recordedOnly: boolean;
  /** How many of them no chain of recorded edges reaches. */
  readonly inferred: number;
  /** How many are reached only through what a turn, an agent's run or a session holds. */
  readonly contained: number;
}

type Direction = 'causes' | 'effects';
const adjacencies = memoByOwner<readonly KeyedSession[], ReadonlyMap<string, readonly Edge[]>>(2);

/** A subagent's session exists because it was started, so its first step leads to all its steps, parent span or none. */
function sessionEdges({ session: { steps } }: KeyedSession): Edge[] {
  const from = steps[0]?.id ?? '';
  return steps.slice(1).map(({ id }) => ({ from, to: id, role: 'contains', basis: 'recorded', via: 'session id' }));
}

function adjacency(members: readonly KeyedSession[], direction: Direction): ReadonlyMap<string, readonly Edge[]> {
  const { rowOf } = familyIndex(members);
  const byStep = new Map<string, Edge[]>();
  const lists = members.map(({ session }) => session.edges).concat(members.slice(1).map(sessionEdges));
  for (const edge of lists.flat()) {
    if (!rowOf.has(edge.from) || !rowOf.has(edge.to)) continue;
    const near = direction === 'causes' ? edge.to : edge.from;
    const own = byStep.get(near);
    if (own) own.push(edge);
    else byStep.set(near, [edge]);
  }
  return byStep;
}

/** Only an ACS call states a capability, so a tool that ran without the Guardian may have had any. */
const sameAttempt = (first: Step, later: Step): boolean =>
  later.kind === first.kind &&
  (isBypassed(later) ||
    (first.tool !== null && later.tool === first.tool) ||
    (first.facts.capability !== undefined && later.facts.capability === first.facts.capability));

/** The causes, effects or later attempts of a step, across subagent sessions. `null` if it is not in the family. */
export function coneOf(
  members: readonly KeyedSession[],
  kind: ConeKind,
  stepId: string,
  recordedOnly = false,
): Cone | null {
  const { rows, rowOf } = familyIndex(members);
  const origin = rowOf.get(stepId);
  if (!origin) return null;
  const steps = new Map<string, Edge | null>([[stepId, null]]);
  if (kind === 'attempts') {
    for (const { step } of rows.slice(origin.index + 1)) if (sameAttempt(origin.step, step)) steps.set(step.id, null);
    return { kind, origin, steps, recordedOnly, inferred: 0, contained: 0 };
  }

  const edgesAt = adjacencies(members, kind, () => adjacency(members, kind));
  /** Breadth first: a Map's iterator visits what is added on the way, and a step is added once, so cycles end. */
  const grow = (reached: Map<string, Edge | null>, follows: (edge: Edge) => boolean): number => {
    for (const id of reached.keys()) {
      for (const edge of edgesAt.get(id) ?? []) {
        const far = kind === 'causes' ? edge.from : edge.to;
        if (!reached.has(far) && follows(edge)) reached.set(far, edge);
      }
    }
    return reached.size;
  };
  const allowed = (edge: Edge): boolean => !recordedOnly || edge.basis === 'recorded';
  const holds = ({ role, from }: Edge): boolean => {
    const holder = role === 'contains' ? rowOf.get(from) : undefined;
    if (!holder) return false;
    const { step, member } = holder;
    const startsSubagent = member !== members[0] && step === member.session.steps[0];
    return step.kind === 'turnStart' || step.kind === 'agentRun' || step.kind === 'sessionStart' || startsSubagent;
  };
  const recorded = grow(steps, (edge) => edge.basis === 'recorded');
  const all = grow(steps, allowed);
  const direct = grow(new Map([[stepId, null]]), (edge) => allowed(edge) && !holds(edge));
  return { kind, origin, steps, recordedOnly, inferred: all - recorded, contained: all - direct };
}
