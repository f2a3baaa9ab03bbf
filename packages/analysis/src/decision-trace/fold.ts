import { NONE } from '../base/lists.ts';
import type { Dag, Node } from './dag.ts';

interface Folding<T> {
  readonly empty: T;
  readonly own: (node: Node) => T;
  readonly merge: (a: T, b: T) => T;
  /** What an event passes on of the value that reached it. */
  readonly past?: (value: T, node: Node) => T;
  /** Leaves out the events that lie on a cycle with the one asked about. */
  readonly acyclic?: boolean;
}

/** Merges a value over everything that each event reaches, in one pass that waits for the first question. */
export function fold<T>({ groups, indexOf }: Dag, folding: Folding<T>): (node: Node) => T {
  const { empty, own, merge, past, acyclic } = folding;
  const reached: T[] = [];
  const run = (): void => {
    const passed: T[] = [];
    for (const { members, sources, cyclic } of groups) {
      let outside = empty;
      for (const source of sources) outside = merge(outside, passed[source] as T);
      let inside = empty;
      for (const member of members) inside = merge(inside, own(member));
      const all = merge(inside, outside);
      reached.push(cyclic && !acyclic ? all : outside);
      passed.push(past ? members.reduce(past, all) : all);
    }
  };
  return (node) => {
    if (reached.length === 0) run();
    return reached[indexOf(node)] as T;
  };
}

export const isAction = ({ events }: Node): boolean => events.some(({ type }) => type === 'action.executed');

/** A sentence names no more events of one type than this. */
export const NAMED = 3;

interface Found {
  readonly nodes: readonly Node[];
  /** They lie beyond another executed action, and so yield to any that do not. */
  readonly beyond: boolean;
}

const NOTHING: Found = { nodes: NONE, beyond: false };

function mergeFound(a: Found, b: Found): Found {
  if (b.nodes.length === 0 || a === b) return a;
  if (a.nodes.length === 0) return b;
  if (a.beyond !== b.beyond) return a.beyond ? b : a;
  if (a.nodes.length === NAMED) return a;
  return { nodes: [...new Set([...a.nodes, ...b.nodes])].slice(0, NAMED), beyond: a.beyond };
}

export type Finder = (node: Node) => readonly Node[];

/** The first few matching events that each event reaches. The list is empty only if it reaches none. */
export function nearest(dag: Dag, matches: (node: Node) => boolean, acyclic = false): Finder {
  const found = fold<Found>(dag, {
    empty: NOTHING,
    own: (node) => (matches(node) ? { nodes: [node], beyond: false } : NOTHING),
    merge: mergeFound,
    past: (value, node) => (isAction(node) && !matches(node) ? { nodes: value.nodes, beyond: true } : value),
    acyclic,
  });
  return (node) => found(node).nodes;
}
