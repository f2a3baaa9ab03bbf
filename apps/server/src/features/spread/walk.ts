import { addTo } from '@acs/analysis';
import { sessionKey, type Trail } from '@acs/store';
import {
  byStrength,
  byTime,
  type Carrier,
  carriersAmong,
  type Exposure,
  exposureOfRead,
  exposureOfSubagent,
  leadingWrites,
  START,
  since,
  WRITE,
} from './exposure.ts';
import type { Ground } from './ground.ts';

export interface Reached {
  /** At its lowest hop. */
  readonly nearest: Exposure;
  /** The same, unless a longer route exposed it sooner or leads to its matching step. */
  earliest: Exposure;
  /** The places of its writes and starts that carry nothing so far. */
  readonly idle: Set<number>;
}

export interface Walk {
  /** By key. */
  readonly reached: ReadonlyMap<string, Reached>;
  /** Every write and start that was made while exposed. */
  readonly carriers: readonly Carrier[];
  /** If the limit on hops ended it: how many new sessions the next hop holds. */
  readonly nextHop: number | null;
  readonly hadDoubt: boolean;
}

interface Rules {
  readonly hops: number;
  /** Follows only what is known to have come in order. */
  readonly isStrict: boolean;
}

/** One without a time may stand anywhere, so it gives way to one that has. */
const isSooner = (a: Exposure, b: Exposure): boolean =>
  (a.time === null) === (b.time === null) ? a.at < b.at : b.time === null;

function carryingPlaces({ steps }: Trail): Set<number> {
  const places = new Set<number>();
  steps.forEach(({ kind }, at) => {
    if (kind === WRITE || kind === START) places.add(at);
  });
  return places;
}

/**
 * Breadth first over steps, not sessions: a session that a longer route exposes sooner carries more from then on. Each
 * write, start and read is taken once, so a cycle ends by itself.
 */
export async function walk(ground: Ground, seeds: readonly Exposure[], { hops, isStrict }: Rules): Promise<Walk> {
  const reached = new Map<string, Reached>();
  const carriers: Carrier[] = [];
  const exposedReads = new Set<unknown>();
  let hadDoubt = false;
  function counts({ doubt }: Carrier | Exposure): boolean {
    hadDoubt ||= doubt !== null;
    return doubt === null || !isStrict;
  }

  async function follow(fresh: readonly Carrier[]): Promise<Exposure[]> {
    const [writes, starts] = [new Map<string, Carrier[]>(), new Map<string, Carrier[]>()];
    for (const each of fresh) {
      const { kind, name } = each.step;
      if (name !== null)
        addTo(kind === WRITE ? writes : starts, kind === WRITE ? name : sessionKey(ground.tenant, name), each);
    }
    const leading = new Map(Array.from(writes, ([name, all]) => [name, leadingWrites(all)]));
    await ground.readKeys([...starts.keys()]);
    await ground.readReaders(new Map(Array.from(leading, ([name, all]) => [name, since(all)])));

    const exposures: Exposure[] = [];
    for (const [key, all] of starts) {
      const trail = ground.trails.get(key);
      if (trail === undefined) continue;
      // The strongest tells the route, and the earliest exposes the most.
      const [strongest, ...others] = all.filter((by) => by.exposure.trail !== trail).sort(byStrength);
      if (strongest === undefined) continue;
      const earliest = others.reduce((a, b) => (byTime(b, a) < 0 ? b : a), strongest);
      for (const by of new Set([strongest, earliest])) exposures.push(exposureOfSubagent(trail, by));
    }
    for (const [name, all] of leading)
      for (const read of ground.reads.get(name) ?? []) {
        const exposure = exposedReads.has(read) ? null : exposureOfRead(read[0], read[1], all);
        if (exposure === null || !counts(exposure)) continue;
        exposedReads.add(read);
        exposures.push(exposure);
      }
    return exposures;
  }

  for (let [hop, exposures] = [0, seeds]; exposures.length > 0; hop++) {
    const bySession = new Map<Trail, Exposure[]>();
    for (const each of exposures) addTo(bySession, each.trail, each);
    const fresh: Carrier[] = [];
    let newcomers = 0;
    for (const [trail, own] of bySession) {
      const first = own.reduce((a, b) => (isSooner(b, a) ? b : a));
      const known = reached.get(trail.key);
      const entry = known ?? { nearest: first, earliest: first, idle: carryingPlaces(trail) };
      if (known === undefined) newcomers++;
      if (hop <= hops) reached.set(trail.key, entry);
      // A value that came through memory matches at the read itself, and the route is what tells how it got there.
      const explains = hop > 0 && entry.earliest.by === null && first.at === entry.earliest.at;
      if (hop <= hops && (explains || isSooner(first, entry.earliest))) entry.earliest = first;
      if (entry.idle.size === 0) continue;
      for (const carrier of carriersAmong(trail, entry.idle, own).filter(counts)) {
        entry.idle.delete(carrier.at);
        fresh.push(carrier);
      }
    }
    if (hop > hops) return { reached, carriers, hadDoubt, nextHop: newcomers + fresh.length > 0 ? newcomers : null };
    for (const carrier of fresh) carriers.push(carrier);
    exposures = await follow(fresh);
  }
  return { reached, carriers, hadDoubt, nextHop: null };
}
