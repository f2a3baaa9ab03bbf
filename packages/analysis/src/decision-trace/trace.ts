import type { EventField, Session, Step } from '@acs/model';
import { type Dag, type Graph, graphOf, type Node } from './dag.ts';
import { every, keyOf, some, stated, UNSTATED, valuesIn } from './events.ts';
import { type Finder, fold, isAction, nearest } from './fold.ts';
import { asProposed, withinPolicy } from './permits.ts';
import { reaching, standing } from './reach.ts';
import { approvalScopes, nearestProposals, type Scopes, scopeWanted } from './scopes.ts';
import { type Misorder, misorders } from './sequence.ts';
import { type Lapse, lapses } from './validity.ts';

/** What the rules and the receipts ask about each action. No answer walks the action's ancestors. */
export interface Trace extends Graph {
  readonly actions: readonly Node[];
  readonly ancestors: (type: string) => Finder;
  readonly allows: Finder;
  readonly standingDeny: (action: Node) => Node | undefined;
  readonly obliging: Finder;
  readonly approvals: Finder;
  /** The principals that every one of its approvals names, or `null` if it has no approval. */
  readonly soleApprovers: (action: Node) => ReadonlySet<string> | null;
  /** Each event's nearest proposals, counted in edges. */
  readonly proposals: ReadonlyMap<Node, readonly Node[]>;
  readonly asProposed: (action: Node) => boolean;
  readonly withinPolicy: ReadonlySet<Node>;
  readonly misorder: (action: Node) => Misorder | null;
  readonly scopes: Scopes;
  readonly covered: ReadonlySet<Node>;
  /** Identity ancestors that state a resource. */
  readonly binders: Finder;
  readonly bound: ReadonlySet<Node>;
  readonly lapse: (action: Node) => Lapse | null;
  readonly effects: Finder;
  readonly verified: ReadonlySet<Node>;
  readonly compensated: ReadonlySet<Node>;
}

const isAllow = every('policy.decided', ({ values }) => values.decision === 'allow');
const isDeny = some('policy.decided', ({ denies }) => denies);
const isApproval = every('approval.granted', ({ values }) => (values.decision ?? 'allow') === 'allow');
const obliges = some('policy.decided', ({ obligations }) => obligations.includes('human_approval'));
const binds = some('identity.bound', ({ values }) => values.resource_ref !== undefined);
const isVerified = every('effect.observed', ({ values }) => values.effect_status === 'verified');
const isCompensated = some('effect.observed', ({ values }) => values.effect_status === 'compensated');

const RESOURCE: EventField = 'resource_ref';

/** An effect concerns an action if it names the same resource or none. */
export const concerns = (effect: Node, action: Node): boolean =>
  stated(effect, RESOURCE) === null || keyOf(effect, RESOURCE) === keyOf(action, RESOURCE);

function common(a: ReadonlySet<string> | null, b: ReadonlySet<string> | null): ReadonlySet<string> | null {
  if (a === null || b === null || a === b) return a ?? b;
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  return new Set([...few].filter((each) => many.has(each)));
}

function build(graph: Graph): Trace {
  const { nodes, up, down } = graph;
  const actions = nodes.filter(isAction);
  const resources = new Map(actions.map((action) => [action, keyOf(action, RESOURCE)]));
  const sameResource = (dag: Dag, matches: (node: Node) => boolean): ReadonlySet<Node> =>
    reaching(
      dag,
      nodes.filter(matches).map((node) => ({ keys: [keyOf(node, RESOURCE)], nodes: [node] })),
      resources,
    );
  const followedBy = (matches: (node: Node) => boolean): ReadonlySet<Node> => {
    const named = sameResource(down, matches);
    const unnamed = nearest(down, (node) => matches(node) && keyOf(node, RESOURCE) === UNSTATED);
    return new Set(actions.filter((action) => named.has(action) || unnamed(action).length > 0));
  };
  const proposals = nearestProposals(nodes);
  const scopes = approvalScopes(proposals, nodes.filter(isApproval));
  const byType = new Map<string, Finder>();

  return {
    ...graph,
    actions,
    ancestors(type) {
      const finder = byType.get(type) ?? nearest(up, some(type));
      byType.set(type, finder);
      return finder;
    },
    allows: nearest(up, isAllow),
    standingDeny: standing(up, isDeny, isAllow),
    obliging: nearest(up, obliges),
    // An ancestor that also descends from the action lies on a cycle with it.
    approvals: nearest(up, isApproval, true),
    soleApprovers: fold<ReadonlySet<string> | null>(up, {
      empty: null,
      own: (node) => (isApproval(node) ? new Set(valuesIn([node], 'principal_ref')) : null),
      merge: common,
      acyclic: true,
    }),
    proposals,
    asProposed: asProposed(proposals),
    withinPolicy: withinPolicy(up, nodes.filter(isAllow), actions),
    misorder: misorders(graph, { approval: isApproval, policy: some('policy.decided'), verified: isVerified }),
    scopes,
    covered: reaching(up, scopes.offers, new Map(actions.map((action) => [action, scopeWanted(action)])), true),
    binders: nearest(up, binds),
    bound: sameResource(up, binds),
    lapse: lapses(up, () => true),
    effects: nearest(down, some('effect.observed')),
    verified: followedBy(isVerified),
    compensated: followedBy(isCompensated),
  };
}

const traces = new WeakMap<readonly Step[], Trace | null>();

/** `null` for a session without decision-trace events. */
export function traceOf(session: Pick<Session, 'steps' | 'edges'>): Trace | null {
  const { steps } = session;
  if (!traces.has(steps)) traces.set(steps, steps.some(({ events }) => events) ? build(graphOf(session)) : null);
  return traces.get(steps) ?? null;
}
