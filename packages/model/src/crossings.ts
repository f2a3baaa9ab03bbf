import { carriesEdges, flowsAcross, mayCarryAcross } from './carried.ts';
import type { Edge, Gap, Session, Step } from './session.ts';
import { memoryLinks, sameSourceLinks } from './shared-data.ts';

interface Holder {
  readonly session: Session;
}

interface Placed<Member> {
  readonly step: Step;
  readonly member: Member;
}

/** An edge between two sessions of a family that neither could know of alone. */
export interface Crossing<Member> {
  readonly edge: Edge;
  /** The session of the effect. */
  readonly member: Member;
  /** The gap that it fills. */
  readonly gap?: Gap;
}

/** A citation that its own session can answer stays there, since sessions may number their ids alike. */
function* citations<Member extends Holder>(
  members: readonly Member[],
  rows: readonly Placed<Member>[],
): Generator<Crossing<Member>> {
  const declarers = new Map<string | null, string>();
  for (const { step } of rows)
    for (const { provenanceId } of step.provenance)
      if (!declarers.has(provenanceId)) declarers.set(provenanceId, step.id);
  for (const member of members) {
    for (const gap of member.session.gaps) {
      const { role, via, reference, stepId } = gap;
      // What is left of an id that was cut may match another.
      const from = role === 'cites' && reference.omitted === undefined ? declarers.get(reference.value) : undefined;
      if (from !== undefined) yield { edge: { from, to: stepId, role, basis: 'recorded', via }, member, gap };
    }
  }
}

const kindOf = ({ step }: Placed<unknown>): string => step.kind;

function* inferred<Member>(
  links: Iterable<readonly [Placed<Member>, Placed<Member>]>,
  role: Edge['role'],
  via: string,
): Generator<Crossing<Member>> {
  for (const [cause, { step, member }] of links)
    if (cause.member !== member)
      yield { edge: { from: cause.step.id, to: step.id, role, basis: 'inferred', via }, member };
}

function carried<Member extends Holder>(
  members: readonly Member[],
  rows: readonly Placed<Member>[],
): Crossing<Member>[] {
  const across = flowsAcross(members, rows);
  const holders = new Map(across.map(({ flow, member }) => [flow.stepId, member]));
  return carriesEdges(across.map(({ flow }) => flow)).flatMap((edge) => {
    const member = holders.get(edge.to);
    return member ? { edge, member } : [];
  });
}

const mayLead = ({ provenance, kind }: Step): boolean => provenance.length > 0 || kind === 'memoryStore';

/** The rules for `cites`, `same_source`, `memory` and `carries`, applied to a whole family, less what stays in one session. */
export function crossingsAmong<Member extends Holder>(
  members: readonly Member[],
  inOrder: () => readonly Placed<Member>[],
): Crossing<Member>[] {
  if (members.length < 2) return [];
  if (!mayCarryAcross(members) && !members.some(({ session }) => session.steps.some(mayLead))) return [];
  const rows = inOrder();
  const sources = sameSourceLinks(rows, kindOf, ({ step }) => step.provenance);
  const memories = memoryLinks(rows, kindOf, ({ step }) => step.facts.memoryStore);
  return [
    ...citations(members, rows),
    ...inferred(sources, 'same_source', 'the same provenance origin and source id'),
    ...inferred(memories, 'memory', 'the latest write to this memory store, subagents included'),
    ...carried(members, rows),
  ];
}
