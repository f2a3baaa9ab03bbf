import { addTo } from '@acs/analysis';
import { type Exposure, isSubagent, msOf } from './exposure.ts';
import type { Route } from './schemas.ts';
import type { Exposed } from './spread.ts';

/** The sessions that one hop reaches in the same way. */
export interface Group {
  readonly hop: number;
  readonly route: Route;
  readonly tenant: string;
  readonly store: string | null;
  /** Worst first, then earliest. */
  readonly members: readonly Exposed[];
  /** The place of the first member in the list. */
  readonly index: number;
}

export interface Arranged {
  /** By hop, then by group. So whatever the picture gathers is a stretch of this list. */
  readonly list: readonly Exposed[];
  readonly groups: readonly Group[];
  readonly indexOf: (key: string) => number;
}

export function routeOf(exposure: Exposure): Route {
  if (exposure.by === null) return 'match';
  return isSubagent(exposure) ? 'subagent' : 'memory';
}

export const storeOf = (exposure: Exposure): string | null =>
  routeOf(exposure) === 'memory' ? (exposure.by?.step.name ?? null) : null;

/** A session that matches because a route brought it the value is drawn with that route. */
export const drawnWay = ({ nearest, earliest }: Exposed): Exposure => (nearest.hop === 0 ? earliest : nearest);

const isRouted = (each: Exposed): number => Number(drawnWay(each).by !== null);
const timeOf = ({ nearest }: Exposed): number => msOf(nearest.time) ?? Number.MAX_SAFE_INTEGER;
const worstFirst = (a: Exposed, b: Exposed): number =>
  b.severity - a.severity || timeOf(a) - timeOf(b) || (a.key < b.key ? -1 : 1);

export function arrange(exposed: readonly Exposed[]): Arranged {
  const alike = new Map<string, Exposed[]>();
  for (const each of exposed) {
    const way = drawnWay(each);
    addTo(alike, JSON.stringify([each.nearest.hop, routeOf(way), each.tenant, storeOf(way)]), each);
  }
  const led = Array.from(alike.values(), (members) => ({ first: members.sort(worstFirst)[0] as Exposed, members }));
  led.sort(
    ({ first: a }, { first: b }) => a.nearest.hop - b.nearest.hop || isRouted(a) - isRouted(b) || worstFirst(a, b),
  );
  const list: Exposed[] = [];
  const indexes = new Map<string, number>();
  const groups = led.map(({ first, members }): Group => {
    const [index, way] = [list.length, drawnWay(first)];
    for (const each of members) indexes.set(each.key, list.push(each) - 1);
    return { hop: first.nearest.hop, route: routeOf(way), tenant: first.tenant, store: storeOf(way), members, index };
  });
  return { list, groups, indexOf: (key) => indexes.get(key) ?? -1 };
}

/** The places in the list of the sessions by which it came, from hop 0 on. */
export function pathOf({ indexOf }: Arranged, exposure: Exposure): number[] {
  const path: number[] = [];
  for (let { by } = exposure; by !== null; by = by.exposure.by) path.unshift(indexOf(by.exposure.trail.key));
  return path;
}
