import { addTo } from '../base/lists.ts';
import type { Dag, Group, Node } from './dag.ts';

/** Questions that no single value can carry are answered 32 at a time, one to a bit. */
const BITS = 32;

function batches<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BITS) }, (_, n) => items.slice(n * BITS, (n + 1) * BITS));
}

function union({ sources }: Group, masks: Int32Array, start: number): number {
  let mask = 0;
  for (const source of sources) if (source >= start) mask |= masks[source] as number;
  return mask;
}

/** Events that all offer the same keys. */
export interface Offer {
  readonly keys: Iterable<string>;
  readonly nodes: readonly Node[];
}

/**
 * The askers that reach an event which offers the key they want. A pass covers only the stretch from the first offer
 * of its keys to their last asker.
 */
export function reaching(
  { groups, indexOf }: Dag,
  offers: Iterable<Offer>,
  wants: ReadonlyMap<Node, string>,
  acyclic = false,
): ReadonlySet<Node> {
  const askers = new Map<string, Node[]>();
  for (const [node, key] of [...wants].sort(([a], [b]) => indexOf(a) - indexOf(b))) addTo(askers, key, node);
  const offered = new Map<string, Offer[]>();
  for (const offer of offers) for (const key of offer.keys) if (askers.has(key)) addTo(offered, key, offer);

  const answered = new Set<Node>();
  const masks = new Int32Array(groups.length);
  for (const keys of batches([...askers.keys()].filter((key) => offered.has(key)))) {
    const bits = new Map<Offer, number>();
    let [start, end] = [groups.length, 0];
    keys.forEach((key, bit) => {
      for (const offer of offered.get(key) ?? []) bits.set(offer, (bits.get(offer) ?? 0) | (1 << bit));
      for (const node of askers.get(key) ?? []) end = Math.max(end, indexOf(node));
    });
    for (const { nodes } of bits.keys()) for (const node of nodes) start = Math.min(start, indexOf(node));
    masks.fill(0, start, end + 1);
    for (const [{ nodes }, mask] of bits) for (const node of nodes) (masks[indexOf(node)] as number) |= mask;
    for (let at = start; at <= end; at++) (masks[at] as number) |= union(groups[at] as Group, masks, start);

    keys.forEach((key, bit) => {
      for (const node of askers.get(key) ?? []) {
        const at = indexOf(node);
        if (at < start) continue;
        const group = groups[at] as Group;
        const mask = group.cyclic && !acyclic ? (masks[at] as number) : union(group, masks, start);
        if (mask & (1 << bit)) answered.add(node);
      }
    });
  }
  return answered;
}

/**
 * For each event, an ancestor that objects and from which no lifting ancestor descends. A pass ends where the last of
 * its objections is lifted.
 */
export function standing(
  { groups, indexOf }: Dag,
  objects: (node: Node) => boolean,
  lifts: (node: Node) => boolean,
): (node: Node) => Node | undefined {
  const lifting = groups.map(({ members }) => members.some(lifts));
  const objections = groups.flatMap(({ members }) => members.find(objects) ?? []);
  const found = new Array<Node | undefined>(groups.length).fill(undefined);
  const [seen, lifted] = [new Int32Array(groups.length), new Int32Array(groups.length)];
  for (const batch of batches(objections)) {
    const places = batch.map(indexOf);
    const start = places[0] as number;
    for (let at = start, end = places.at(-1) as number, bit = 0; at <= end; at++) {
      const group = groups[at] as Group;
      const above = union(group, seen, start);
      const all = at === places[bit] ? above | (1 << bit++) : above;
      const liftedAbove = union(group, lifted, start);
      const liftedHere = lifting[at] ? all : liftedAbove;
      seen[at] = all;
      lifted[at] = liftedHere;
      const open = group.cyclic ? all & ~liftedHere : above & ~liftedAbove;
      if (open !== 0) found[at] = batch[31 - Math.clz32(open)];
      if (all !== liftedHere) end = Math.max(end, group.lastReader);
    }
  }
  return (node) => found[indexOf(node)];
}
