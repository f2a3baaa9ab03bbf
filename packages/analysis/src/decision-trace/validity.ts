import type { DecisionEvent } from '@acs/model';
import type { Dag, Node } from './dag.ts';
import { fold } from './fold.ts';

interface Bound {
  readonly node: Node;
  /** `null` is a bound that cannot be read, which no time is shown to meet. */
  readonly time: bigint | null;
}

/** The latest start and the earliest end: an action inside those two is inside every interval. */
interface Tightest {
  readonly from: Bound | null;
  readonly until: Bound | null;
}

const OPEN: Tightest = { from: null, until: null };

function tighter(a: Bound | null, b: Bound | null, sign: bigint): Bound | null {
  if (a === null || b === null) return a ?? b;
  return a.time === null || (b.time !== null && (a.time - b.time) * sign >= 0n) ? a : b;
}

const merge = (a: Tightest, b: Tightest): Tightest =>
  a === OPEN || b === OPEN
    ? a === OPEN
      ? b
      : a
    : { from: tighter(a.from, b.from, 1n), until: tighter(a.until, b.until, -1n) };

function intervalOf(node: Node): Tightest {
  const bound = (time: string | null | undefined): Bound | null =>
    time === undefined ? null : { node, time: time === null ? null : BigInt(time) };
  const interval = ({ validFrom, validUntil }: DecisionEvent): Tightest =>
    validFrom === undefined && validUntil === undefined ? OPEN : { from: bound(validFrom), until: bound(validUntil) };
  return node.events.map(interval).reduce(merge, OPEN);
}

export interface Lapse {
  readonly node: Node;
  readonly why: 'untimed' | 'unreadable' | 'early' | 'late';
}

function lapseOf({ from, until }: Tightest, action: Node): Lapse | null {
  for (const { occurredAt, type } of action.events) {
    if (type !== 'action.executed') continue;
    for (const [bound, sign, why] of [[until, 1n, 'late'] as const, [from, -1n, 'early'] as const]) {
      if (bound === null) continue;
      if (bound.time === null) return { node: bound.node, why: 'unreadable' };
      if (occurredAt === null) return { node: bound.node, why: 'untimed' };
      if ((BigInt(occurredAt) - bound.time) * sign > 0n) return { node: bound.node, why };
    }
  }
  return null;
}

export const hasLapsed = (dependency: Node, action: Node): boolean => lapseOf(intervalOf(dependency), action) !== null;

/** For each action, a matching ancestor whose interval it is not shown to lie in. Both ends are inside. */
export function lapses(up: Dag, matches: (node: Node) => boolean): (action: Node) => Lapse | null {
  const tightest = fold(up, { empty: OPEN, own: (node) => (matches(node) ? intervalOf(node) : OPEN), merge });
  return (action) => lapseOf(tightest(action), action);
}
