import type { Flow, Intake } from './flow.ts';
import type { Edge, Session, Step } from './session.ts';

const VIA = 'equal text in what one step took in and the other sent';

/** One for each pair of steps with a flow. */
export function carriesEdges(flows: readonly Flow[]): Edge[] {
  const edges = new Map<string, Edge>();
  for (const { from, stepId: to } of flows)
    if (from !== null) edges.set(`${from} ${to}`, { from, to, role: 'carries', basis: 'inferred', via: VIA });
  return [...edges.values()];
}

interface Holder {
  readonly session: Session;
}

/** A flow into a subagent from what a session above it took in. */
export interface FlowAcross<Member> {
  readonly flow: Flow;
  /** The sessions of the outlet and of the source. */
  readonly member: Member;
  readonly source: Member;
}

/** Says whether one session started the other, at any depth. A session that several name is below the first to reach it. */
function ancestry<Member extends Holder>(members: readonly Member[]): (above: Member, below: Member) => boolean {
  const byId = new Map(members.map((member) => [member.session.id, member]));
  const childrenOf = ({ session }: Member): Member[] =>
    session.steps.flatMap(
      ({ facts }) => (facts.subagentSessionId !== undefined && byId.get(facts.subagentSessionId)) || [],
    );
  const children = new Map(members.map((member) => [member, childrenOf(member)]));
  const named = new Set([...children.values()].flat());
  const spans = new Map<Member, { readonly first: number; last: number }>();
  const open = [...members, ...members.filter((each) => !named.has(each))].map((member) => ({
    member,
    isLeaving: false,
  }));
  for (let next = open.pop(); next; next = open.pop()) {
    const { member, isLeaving } = next;
    const span = spans.get(member);
    if (span && isLeaving) span.last = spans.size - 1;
    if (span) continue;
    spans.set(member, { first: spans.size, last: 0 });
    open.push({ member, isLeaving: true });
    for (const child of children.get(member) ?? []) open.push({ member: child, isLeaving: false });
  }
  return (above, below) => {
    const [outer, inner] = [spans.get(above), spans.get(below)];
    return !!outer && !!inner && outer.first < inner.first && inner.first <= outer.last;
  };
}

export const mayCarryAcross = (members: readonly Holder[]): boolean =>
  members.some(({ session }) => session.intake.length > 0);

/** Each value in a subagent's outlets, matched with the earliest step of the sessions above it that took it in before. */
export function flowsAcross<Member extends Holder>(
  members: readonly Member[],
  rows: readonly { readonly step: Step }[],
): FlowAcross<Member>[] {
  if (!mayCarryAcross(members)) return [];
  const places = new Map(rows.map(({ step }, at) => [step.id, at]));
  const placeOf = ({ stepId }: { readonly stepId: string }): number => places.get(stepId) ?? rows.length;
  const holdings = members
    .flatMap((member) => member.session.intake.map((intake) => ({ intake, member })))
    .sort((a, b) => placeOf(a.intake) - placeOf(b.intake));
  const holders = new Map(
    members.flatMap(({ session }) =>
      session.flows.flatMap(({ digests }) => digests.map((digest) => [digest, [] as typeof holdings] as const)),
    ),
  );
  for (const holding of holdings) for (const digest of holding.intake.digests) holders.get(digest)?.push(holding);

  const isAbove = ancestry(members);
  return members.flatMap((member) =>
    member.session.flows.flatMap((flow) => {
      const sources = new Map<Intake, FlowAcross<Member> & { readonly digests: string[] }>();
      for (const digest of flow.digests) {
        const first = holders.get(digest)?.find((holding) => isAbove(holding.member, member));
        if (first === undefined || placeOf(first.intake) > placeOf(flow)) continue;
        const { stepId: from, origin, record } = first.intake;
        const digests = sources.get(first.intake)?.digests ?? [];
        digests.push(digest);
        const across = { ...flow, origin, from, records: [...flow.records.slice(0, 1), record], digests };
        sources.set(first.intake, { flow: across, member, source: first.member, digests });
      }
      return Array.from(sources.values(), ({ digests, ...across }) => across);
    }),
  );
}
