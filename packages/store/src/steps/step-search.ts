import { type Filter, liesIn, meetsGroup, type StepGroup, type Term, wantedGroups } from '@acs/model';
import { rankValues } from '../rank-values.ts';
import type { Candidate, StepIndex, StepStore } from '../step-store.ts';
import type { Store, Tenants } from '../store.ts';
import { bound, EVERY, hasGroup } from './bounds.ts';
import { createChecker, readSteps } from './checker.ts';
import { createResolver } from './resolve.ts';
import { forTable } from './table.ts';
import { createTrailReader } from './trails.ts';

const earliest = (a: number | null, b: number | null): number | null => (a === null || (b !== null && b < a) ? b : a);

/** Lets a store that filters whole sessions take `step` in every filter. Both kinds of store search steps this way. */
export function withStepSearch(store: Omit<Store, keyof StepStore>, index: StepIndex): Store {
  const check = createChecker(index);
  const resolve = createResolver(index, check);
  const plain = async (tenants: Tenants, filter: Filter | undefined): Promise<Filter | undefined> =>
    filter && resolve(tenants, filter);
  const plainQuery = async <Query extends { readonly filter?: Filter }>(
    tenants: Tenants,
    query: Query,
  ): Promise<Query> => ({
    ...query,
    filter: await plain(tenants, query.filter),
  });

  /** By key, for those of the sessions that meet any of the groups. */
  async function earliestIn(sessions: Candidate[], groups: StepGroup[]): Promise<Map<string, number | null>> {
    const times = new Map<string, number | null>();
    for (const group of groups)
      for (const [key, starts] of await check(sessions, group.where))
        for (const ms of starts) if (liesIn(ms, group)) times.set(key, earliest(times.get(key) ?? null, ms));
    return times;
  }

  return {
    ...store,
    async listSessions(tenants, query) {
      if (!query.filter || !hasGroup(query.filter)) return store.listSessions(tenants, query);
      // What is analysed while steps are checked must count as changed since this page.
      const { revision } = await store.indexStamp(tenants);
      return { ...(await store.listSessions(tenants, await plainQuery(tenants, query))), revision };
    },
    countSessions: async (tenants, filter) => store.countSessions(tenants, await plain(tenants, filter)),
    listKeys: async (tenants, filter) => store.listKeys(tenants, await plain(tenants, filter)),
    countValues: async (tenants, query) => store.countValues(tenants, await plainQuery(tenants, query)),
    startSpan: async (tenants, filter) => store.startSpan(tenants, await plain(tenants, filter)),
    countStarts: async (tenants, widthMs, filter) => store.countStarts(tenants, widthMs, await plain(tenants, filter)),
    healthSpan: async (tenants, query) => store.healthSpan(tenants, await plainQuery(tenants, query)),
    async *readHealth(tenants, query, limit) {
      yield* store.readHealth(tenants, await plainQuery(tenants, query), limit);
    },
    async *readCost(tenants, query) {
      yield* store.readCost(tenants, await plainQuery(tenants, query));
    },
    listGrown: async (tenants, query) => store.listGrown(tenants, await plainQuery(tenants, query)),
    countNewer: async (tenants, query) => store.countNewer(tenants, await plainQuery(tenants, query)),
    async *readAudit(tenants, query) {
      yield* store.readAudit(tenants, await plainQuery(tenants, query));
    },

    listCandidates: (tenants, filter) => index.candidates(tenants, bound(filter)),
    readTrails: createTrailReader(index),

    async matchTimes(tenants, filter) {
      const matches = await index.candidates(tenants, await resolve(tenants, filter));
      const groups = wantedGroups(filter);
      const times = await earliestIn(
        matches,
        groups.filter(({ where }) => where),
      );
      const anyStep = groups.find(({ where }) => !where) ?? { op: 'step' };
      for (const { key, firstMs } of matches) if (!times.has(key) && liesIn(firstMs, anyStep)) times.set(key, firstMs);
      const later = await earliestIn(
        matches.filter(({ key }) => !times.has(key)),
        [anyStep],
      );
      return matches.flatMap(({ key, heading }) => {
        const ms = times.get(key) ?? later.get(key);
        return typeof ms === 'number' ? { ms, heading } : [];
      });
    },

    async countStepValues(tenants, query, group) {
      const matches = await index.candidates(tenants, await resolve(tenants, query.filter ?? EVERY));
      const counts = new Map<string, Map<string, number>>(query.fields.map((field) => [field, new Map()]));
      const keys = matches.map(({ key }) => key);
      const asked = { ...group, where: group.where && forTable(group.where) };
      for await (const { steps } of readSteps(index, keys)) {
        const held = new Set<Term>();
        for (const step of steps) if (meetsGroup(step, asked)) for (const term of step.terms) held.add(term);
        for (const { field, value } of held) {
          const values = counts.get(field);
          values?.set(value, 1 + (values.get(value) ?? 0));
        }
      }
      return query.fields.map((field) => rankValues(field, counts.get(field) ?? [], query));
    },
  };
}
