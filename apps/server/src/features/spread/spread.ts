import { addTo } from '@acs/analysis';
import type { Filter, StepFilter } from '@acs/model';
import type { Candidate, Store, Tenants, Trail } from '@acs/store';
import { type Carrier, type Exposure, isSubagent, stepOf } from './exposure.ts';
import { type Allowance, type Ground, groundOf } from './ground.ts';
import { countLeftOut } from './left-out.ts';
import type { LeftOut } from './schemas.ts';
import { type Reached, walk } from './walk.ts';

export interface Limits extends Readonly<Allowance> {
  readonly hops: number;
}
export const SPREAD_LIMITS: Limits = { hops: 20, sessions: 20_000, steps: 1_000_000 };
const MOST_WAITING = 1000;

/** Where it begins: at each step that meets `where`, or at the places that `pick` gives in one session. */
export type Origin =
  { readonly where: StepFilter } | { readonly key: string; readonly pick: (trail: Trail) => readonly number[] };

export interface Exposed extends Pick<Reached, 'nearest' | 'earliest'> {
  readonly key: string;
  readonly tenant: string;
  /** No route to it is known to have come in order. */
  readonly uncertain: boolean;
  /** The place of the first step that counts as after the exposure. */
  readonly from: number;
  /** The place of the first of the worst findings from there on. */
  readonly worstAt: number | null;
  readonly severity: number;
}

export interface Spread {
  readonly exposed: readonly Exposed[];
  readonly carriers: readonly Carrier[];
  readonly leftOut: LeftOut;
}

/** Steps that the record cannot place before the exposure count as after it. */
function firstAfter(exposure: Exposure): number {
  const { trail, time } = exposure;
  let { at } = exposure;
  if (isSubagent(exposure)) return at;
  while (at > 0 && (time === null || stepOf(trail, at - 1).time === time)) at--;
  return at;
}

function exposedOf(tenant: string, { nearest, earliest }: Reached, uncertain: boolean): Exposed {
  const { key, steps } = nearest.trail;
  const from = firstAfter(earliest);
  let [worstAt, severity]: [number | null, number] = [null, 0];
  for (let at = from; at < steps.length; at++) {
    const step = stepOf(nearest.trail, at);
    if (step.severity > severity) [worstAt, severity] = [at, step.severity];
  }
  return { key, tenant, nearest, earliest, uncertain, from, worstAt, severity };
}

/** Each tenant is walked on its own, so that a store or a session of the same name in another is no route. */
export async function findSpread(store: Store, tenants: Tenants, origin: Origin, limits: Limits): Promise<Spread> {
  // Before the walk, or what is analysed during it would be neither followed nor counted.
  const waiting = await store.dirtySessions({ tenants, dirtyAt: Number.MAX_SAFE_INTEGER, limit: MOST_WAITING });
  const where = 'where' in origin ? origin.where : undefined;
  const filter: Filter = 'key' in origin ? { op: 'keys', keys: [origin.key] } : { op: 'step', where };
  const byTenant = new Map<string, Candidate[]>();
  for (const each of await store.listCandidates(tenants, filter)) addTo(byTenant, each.tenant, each);

  const allowance = { sessions: limits.sessions, steps: limits.steps };
  const exposed: Exposed[][] = [];
  const carriers: (readonly Carrier[])[] = [];
  const leftOut: LeftOut = {
    nextHop: null,
    unreadSessions: 0,
    absentSubagents: 0,
    unnamedSteps: 0,
    unnamedReaders: 0,
    earlySteps: 0,
    failedAnalyses: await store.countSessions(tenants, { op: 'analysis_failed' }),
    awaitingAnalysis: waiting.length,
  };
  // Hop 0 of every tenant comes first, should the allowance end.
  const starts: [Ground, Exposure[]][] = [];
  for (const tenant of [...byTenant.keys()].sort()) {
    const ground = groundOf(store, tenant, allowance);
    const seeds = (await ground.read(byTenant.get(tenant) ?? [], where)).flatMap((trail) =>
      ('pick' in origin ? origin.pick(trail) : trail.matches).map(
        (at): Exposure => ({ trail, hop: 0, at, time: stepOf(trail, at).time, by: null, doubt: null }),
      ),
    );
    starts.push([ground, seeds]);
  }
  for (const [ground, seeds] of starts) {
    const wide = await walk(ground, seeds, { hops: limits.hops, isStrict: false });
    const sure = wide.hadDoubt ? await walk(ground, seeds, { hops: limits.hops, isStrict: true }) : wide;
    exposed.push(Array.from(wide.reached, ([key, each]) => exposedOf(ground.tenant, each, !sure.reached.has(key))));
    carriers.push(wide.carriers);
    await countLeftOut(leftOut, store, ground, wide);
  }
  return { exposed: exposed.flat(), carriers: carriers.flat(), leftOut };
}
