import type { DecisionEvent, Session, Step } from '@acs/model';
import { cyclesOf } from '../base/cycles.ts';

/** One event id. It objects if any of its contents does, and grants only what all of them grant. */
export interface Node {
  readonly step: Step;
  readonly events: readonly DecisionEvent[];
  readonly parents: Node[];
  readonly children: Node[];
  /** Its group's index in `up`. */
  group: number;
}

/** Events that lie on one cycle, or a single event. */
export interface Group {
  readonly members: Node[];
  /** Its members are their own ancestors. */
  readonly cyclic: boolean;
  /** The groups next to it in the direction of the search. All stand earlier in the list. */
  readonly sources: number[];
  /** The last group that has this one among its sources, or else its own index. */
  lastReader: number;
}

/** The trace with its cycles condensed, listed so that one pass can carry facts from ancestors or from descendants. */
export interface Dag {
  readonly groups: readonly Group[];
  readonly indexOf: (node: Node) => number;
}

export interface Graph {
  /** In causal order. */
  readonly nodes: readonly Node[];
  readonly byId: ReadonlyMap<string, Node>;
  readonly up: Dag;
  readonly down: Dag;
}

/** Depth first from each end, so that events which belong together stay close and a pass can be kept short. */
function condense(nodes: readonly Node[]): readonly Group[] {
  const cycles = cyclesOf(nodes, ({ parents }) => parents);
  const rings = new Map<number | Node, Node[]>();
  const ringOf = (node: Node): Node[] => rings.get(cycles.get(node) ?? node) ?? [];
  for (const node of nodes) {
    const ring = ringOf(node);
    ring.push(node);
    rings.set(cycles.get(node) ?? node, ring);
  }

  const groups: Group[] = [];
  const entered = new Set<Node[]>();
  const path: { readonly members: Node[]; readonly waiting: Node[]; readonly cyclic: boolean }[] = [];
  const enter = (node: Node): void => {
    const members = ringOf(node);
    if (entered.has(members)) return;
    entered.add(members);
    path.push({ members, waiting: members.flatMap(({ parents }) => parents).reverse(), cyclic: cycles.has(node) });
  };
  for (const root of [...nodes.filter(({ children }) => children.length === 0), ...nodes]) {
    enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.waiting.pop();
      if (next) enter(next);
      else {
        for (const member of top.members) member.group = groups.length;
        groups.push({ members: top.members, cyclic: top.cyclic, sources: [], lastReader: 0 });
        path.pop();
      }
    }
  }
  return groups;
}

function directed(order: readonly Group[], side: 'parents' | 'children', indexOf: Dag['indexOf']): Dag {
  const groups = order.map((group, index): Group => ({ ...group, sources: [], lastReader: index }));
  groups.forEach(({ members, sources }, index) => {
    for (const member of members) {
      for (const neighbour of member[side]) {
        const source = groups[indexOf(neighbour)];
        if (source === undefined || source.lastReader >= index) continue;
        source.lastReader = index;
        sources.push(indexOf(neighbour));
      }
    }
  });
  return { groups, indexOf };
}

export function graphOf({ steps, edges }: Pick<Session, 'steps' | 'edges'>): Graph {
  const byId = new Map<string, Node>();
  for (const step of steps) {
    if (step.events) byId.set(step.id, { step, events: step.events, parents: [], children: [], group: 0 });
  }
  for (const edge of edges) {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    if (!from || !to || (edge.via !== 'parents' && edge.via !== 'links')) continue;
    to.parents.push(from);
    from.children.push(to);
  }
  const nodes = [...byId.values()];
  const order = condense(nodes);
  return {
    nodes,
    byId,
    up: directed(order, 'parents', ({ group }) => group),
    down: directed(order.toReversed(), 'children', ({ group }) => order.length - 1 - group),
  };
}
