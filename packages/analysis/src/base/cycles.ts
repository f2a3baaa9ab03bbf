interface Visit<T> {
  readonly node: T;
  readonly index: number;
  readonly next: Iterator<T>;
  low: number;
  open: boolean;
}

/**
 * Maps each node on a cycle to a number that it shares with the nodes it can reach and be reached from.
 * Tarjan's strongly connected components, as a loop.
 */
export function cyclesOf<T>(roots: Iterable<T>, neighbours: (node: T) => Iterable<T>): ReadonlyMap<T, number> {
  const cycles = new Map<T, number>();
  const visits = new Map<T, Visit<T>>();
  const open: Visit<T>[] = [];
  const path: Visit<T>[] = [];
  const enter = (node: T): void => {
    const visit = { node, index: visits.size, low: visits.size, next: neighbours(node)[Symbol.iterator](), open: true };
    visits.set(node, visit);
    open.push(visit);
    path.push(visit);
  };
  const leave = (visit: Visit<T>): void => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.low = Math.min(parent.low, visit.low);
    if (visit.low !== visit.index) return;
    const component = open.splice(open.lastIndexOf(visit));
    for (const member of component) {
      member.open = false;
      if (component.length > 1) cycles.set(member.node, visit.index);
    }
  };

  for (const root of roots) {
    if (!visits.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const { done, value } = visit.next.next();
      const seen = done ? undefined : visits.get(value);
      if (done) leave(visit);
      else if (seen === undefined) enter(value);
      else if (seen === visit) cycles.set(value, visit.index);
      else if (seen.open) visit.low = Math.min(visit.low, seen.index);
    }
  }
  return cycles;
}
