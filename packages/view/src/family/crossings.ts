import { type Edge, type Gap, memoryLinks, type Step, sameSourceLinks } from '@acs/model';
import { orderRows, type Row } from './order.ts';
import type { KeyedSession } from './session-index.ts';

/** An edge between two sessions of a family that neither could know of alone. */
export interface Crossing {
  readonly edge: Edge;
  /** The session of the effect. */
  readonly member: KeyedSession;
  /** The gap that it fills. */
  readonly gap?: Gap;
}

/**
 * The family's steps by time, but whatever the clocks say, each after the one before it in its session, and a subagent's
 * between its start and its stop. The graph's order will not do, since it lists some subagents whole to save lanes.
 */
function inOrderOfTime(members: readonly KeyedSession[]): Row[] {
  const awaited = new Map<string, string>();
  for (const { session } of members)
    for (const { role, from, to } of session.edges) if (role === 'spawns' || role === 'returns') awaited.set(to, from);
  const times = new Map<string | undefined, bigint>();
  const latest = new Map<KeyedSession, bigint>();
  const timed = orderRows(members).map((row) => {
    const { step, member } = row;
    const bounds = [latest.get(member) ?? 0n, times.get(awaited.get(step.id)) ?? 0n];
    const time = bounds.reduce((a, b) => (a > b ? a : b), BigInt(step.startTimeUnixNano ?? 0));
    times.set(step.id, time);
    latest.set(member, time);
    return { row, time };
  });
  return timed.sort((a, b) => Number(a.time - b.time)).map(({ row }) => row);
}

const inferred = (cause: Row, { step, member }: Row, role: Edge['role'], via: string): Crossing => ({
  edge: { from: cause.step.id, to: step.id, role, basis: 'inferred', via },
  member,
});

/** A citation that its own session can answer stays there, since sessions may number their ids alike. */
function* citations(members: readonly KeyedSession[], rows: readonly Row[]): Generator<Crossing> {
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

const kindOf = ({ step }: Row): string => step.kind;

function* sharedSources(rows: readonly Row[]): Generator<Crossing> {
  for (const [cause, row] of sameSourceLinks(rows, kindOf, ({ step }) => step.provenance))
    if (cause.member !== row.member)
      yield inferred(cause, row, 'same_source', 'the same provenance origin and source id');
}

function* sharedMemory(rows: readonly Row[]): Generator<Crossing> {
  for (const [write, row] of memoryLinks(rows, kindOf, ({ step }) => step.facts.memoryStore))
    if (write.member !== row.member)
      yield inferred(write, row, 'memory', 'the latest write to this memory store, subagents included');
}

const mayLead = ({ provenance, kind }: Step): boolean => provenance.length > 0 || kind === 'memoryStore';

/** The rules for `cites`, `same_source` and `memory`, applied to a whole family, less what stays in one session. */
export function crossingsOf(members: readonly KeyedSession[]): Crossing[] {
  if (members.length < 2 || !members.some(({ session }) => session.steps.some(mayLead))) return [];
  const rows = inOrderOfTime(members);
  return [...citations(members, rows), ...sharedSources(rows), ...sharedMemory(rows)];
}
