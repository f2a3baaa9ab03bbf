import { compare, distinctBy, NONE } from '../base/lists.ts';
import type { Graph, Node } from './dag.ts';
import { keyOf, UNSTATED } from './events.ts';
import { fold } from './fold.ts';

interface Timed {
  readonly node: Node;
  readonly time: bigint;
}

interface Readback extends Timed {
  readonly resource: string;
}

export interface Misorder {
  /** The approval or policy that is timed after the action, or the readback that is timed before it. */
  readonly node: Node;
  readonly side: 'cause' | 'effect';
}

/** Each event passes on the earliest readback of this many resources. Past that, any readback before it counts. */
const RESOURCES = 16;

const timesOf = (node: Node): readonly Timed[] =>
  node.events.flatMap(({ occurredAt }) => (occurredAt === null ? [] : [{ node, time: BigInt(occurredAt) }]));

const later = (a: Timed | null, b: Timed | null): Timed | null => (a === null || (b && b.time > a.time) ? b : a);

function earliestOfEach(a: readonly Readback[], b: readonly Readback[]): readonly Readback[] {
  if (a.length === 0 || b.length === 0 || a === b) return a.length === 0 ? b : a;
  const byTime = [...a, ...b].sort((x, y) => compare(x.time, y.time));
  return distinctBy(byTime, ({ resource }) => resource).slice(0, RESOURCES);
}

/** For each action, an event whose time contradicts the order that the edges state. Equal times contradict nothing. */
export function misorders(
  { up, down }: Graph,
  is: Readonly<Record<'approval' | 'policy' | 'verified', (node: Node) => boolean>>,
): (action: Node) => Misorder | null {
  const latest = (matches: (node: Node) => boolean, acyclic: boolean): ((node: Node) => Timed | null) =>
    fold<Timed | null>(up, {
      empty: null,
      own: (node) => (matches(node) ? timesOf(node).reduce(later, null) : null),
      merge: later,
      acyclic,
    });
  const [approval, policy] = [latest(is.approval, true), latest(is.policy, false)];
  const readbacks = fold<readonly Readback[]>(down, {
    empty: NONE,
    own: (node) =>
      (is.verified(node) ? timesOf(node) : NONE)
        .map((timed) => [{ ...timed, resource: keyOf(node, 'resource_ref') }])
        .reduce(earliestOfEach, NONE),
    merge: earliestOfEach,
  });
  return (action) => {
    const cause = later(approval(action), policy(action));
    const own = [UNSTATED, keyOf(action, 'resource_ref')];
    const effect = readbacks(action).find(({ resource }, index) => own.includes(resource) || index === RESOURCES - 1);
    for (const { time } of timesOf(action)) {
      if (cause && cause.time > time) return { node: cause.node, side: 'cause' };
      if (effect && effect.time < time) return { node: effect.node, side: 'effect' };
    }
    return null;
  };
}
