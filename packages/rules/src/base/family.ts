import { addTo, linkSubagents, outlineOf } from '@acs/analysis';
import { crossingsAmong, type EdgeBasis, type EdgeRole, type Step } from '@acs/model';
import { guardianTimeOf, type Member, type Node } from './member.ts';

/** These say what stands inside what, and not what led to what. */
const NO_CAUSE: ReadonlySet<EdgeRole> = new Set(['contains', 'ends', 'retry']);

const once = <T>(make: () => T): (() => T) => {
  let made: T | undefined;
  return () => (made ??= make());
};

/** Sessions that a rule sees as one. Each part is worked out when a rule first asks for it. */
export interface Family {
  readonly members: readonly Member[];
  /** Every step, each session's in their own order, and different sessions' by time. */
  order(): readonly Node[];
  /** That, and by the Guardian's clock each session that another party's clock has put in a different order. */
  orders(): readonly (readonly Node[])[];
  effects(): ReadonlyMap<Node, readonly (readonly [Node, EdgeBasis])[]>;
  /** The session, and all that it is a subagent of at any depth. */
  lineage(member: Member): readonly Member[];
  /** Equal for sessions whose steps may excuse each other's: the Guardian's word links them, or no Guardian is there. */
  circle(member: Member): Member;
}

const isGuarded = ({ session }: Member): boolean =>
  session.steps.some(({ witnesses }) => witnesses.some(({ party }) => party === 'guardian'));

const isLinkClaimed = ({ agentOnly }: Step): boolean =>
  agentOnly === true || !!agentOnly?.some(({ field }) => field === 'subagent');

function byGuardian({ nodes }: Member): Node[][] {
  const agrees = ({ step }: Node): boolean =>
    step.witnesses.every(
      ({ party, startTimeUnixNano }) => party !== 'guardian' || startTimeUnixNano === step.startTimeUnixNano,
    );
  if (nodes.every(agrees)) return [];
  const timed = nodes.flatMap((node) => {
    const time = guardianTimeOf(node.step);
    return time === null ? [] : { node, time };
  });
  const sorted = timed.toSorted((a, b) => Number(a.time - b.time));
  return sorted.some((each, at) => each !== timed[at]) ? [sorted.map(({ node }) => node)] : [];
}

export function familyOf(given: readonly Member[]): Family {
  const members = given.toSorted((a, b) => (a.session.id < b.session.id ? -1 : 1));
  const byId = new Map(members.map((member) => [member.session.id, member]));
  const childOf = ({ step: { kind, facts } }: Node): Member | undefined =>
    kind === 'subagentStart' || kind === 'subagentStop' ? byId.get(facts.subagentSessionId ?? '') : undefined;

  const parents = once(() => {
    const naming = new Map<Member, Node[]>();
    for (const node of members.length > 1 ? members.flatMap(({ nodes }) => nodes) : []) {
      const child = childOf(node);
      if (child) addTo(naming, child, node);
    }
    return naming;
  });

  /** A clock that never runs back keeps each session's order, and puts a subagent between its start and its stop. */
  function merged(): Node[] {
    const timed: [number, Node][] = [];
    const ends = new Map<Member, number>();
    for (const root of [...members.filter((each) => !parents().has(each)), ...members]) {
      const open = ends.has(root) ? [] : [{ member: root, at: 0, clock: Number.NEGATIVE_INFINITY }];
      for (let top = open.at(-1); top; top = open.at(-1)) {
        ends.set(top.member, top.clock);
        const node = top.member.nodes[top.at];
        const child = node && childOf(node);
        const isStop = node?.step.kind === 'subagentStop';
        if (node && !(isStop && child && !ends.has(child))) {
          const waited = (isStop && child && ends.get(child)) || top.clock;
          top.clock = Math.max(top.clock, waited, node.recorded.startMs ?? top.clock);
          timed.push([top.clock, node]);
          top.at++;
        }
        if (node === undefined) open.pop();
        else if (child && !ends.has(child)) open.push({ member: child, at: 0, clock: top.clock });
      }
    }
    return timed.sort(([a], [b]) => (a === b ? 0 : a - b)).map(([, node]) => node);
  }

  const circles = once(() => {
    const guarded = new Set(members.filter(isGuarded));
    const linked = new Map<Member, Member[]>();
    for (const [child, nodes] of parents()) {
      for (const { member, step } of nodes) {
        if (isLinkClaimed(step) || guarded.has(member) !== guarded.has(child)) continue;
        addTo(linked, member, child);
        addTo(linked, child, member);
      }
    }
    const heads = new Map<Member, Member>();
    for (const head of members) {
      const reached = new Set(heads.has(head) ? [] : [head]);
      for (const member of reached) for (const next of linked.get(member) ?? []) reached.add(next);
      for (const member of reached) heads.set(member, head);
    }
    return heads;
  });

  const order = once(() => (members.length > 1 ? merged() : (members[0]?.nodes ?? [])));

  return {
    members,
    order,
    orders: once(() => [order(), ...members.flatMap(byGuardian)]),
    effects: once(() => {
      const nodes = new Map(members.flatMap((member) => member.nodes.map((node) => [node.step.id, node] as const)));
      const outlines = new Map(members.map(({ session }) => [session.id, outlineOf(session)]));
      const effects = new Map<Node, (readonly [Node, EdgeBasis])[]>();
      const edges = members.flatMap(({ session }) => linkSubagents(session, outlines).edges);
      for (const { from, to, role, basis } of edges.concat(crossingsAmong(members, order).map(({ edge }) => edge))) {
        const [cause, effect] = [nodes.get(from), nodes.get(to)];
        if (cause && effect && !NO_CAUSE.has(role)) addTo(effects, cause, [effect, basis]);
      }
      return effects;
    }),
    lineage(member) {
      const reached = new Set([member]);
      for (const each of reached) for (const node of parents().get(each) ?? []) reached.add(node.member);
      return [...reached];
    },
    circle: (member) => (members.length > 1 && circles().get(member)) || member,
  };
}
