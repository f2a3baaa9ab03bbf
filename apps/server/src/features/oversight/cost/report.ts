import { isBounded, quote } from '@acs/model';
import type { Tenants } from '@acs/store';
import type { Slice } from '@acs/text';
import { aheadOf } from '../../../platform/http/ahead.ts';
import { filterOf, narrowed, periodOf } from '../../../platform/http/search.ts';
import { dataSortOf } from '../data-sort.ts';
import type { OversightNeeds } from '../needs.ts';
import { familiesOf } from './families.ts';
import type { CostMark, CostQuery, CostReport } from './schemas.ts';
import { COST_LISTS, type CostList, costTally } from './tally.ts';

/** Reads one rollup for each session, so that the totals and every list are of the same sessions. */
export async function costReport(
  { store, now }: OversightNeeds,
  tenants: Tenants,
  asked: CostQuery,
): Promise<CostReport> {
  const { sort, ...sorted } = await dataSortOf(store, tenants, asked.data);
  const filter = narrowed(filterOf({ q: asked.q }, now()), sort);
  const period = periodOf(asked, now());
  const query = { filter, ...period };
  const inPeriod = isBounded(period) ? narrowed(filter, { op: 'started', ...period }) : filter;
  // Counted first, so that a session which arrives during the reading is not taken for a missing one.
  const expected = await store.countSessions(tenants, inPeriod);
  const families = await familiesOf(store, tenants, inPeriod);
  const tally = costTally(asked, families);
  for await (const batch of store.readCost(tenants, query)) for (const { key, cost } of batch) tally.add(key, cost);
  const { figures, lists } = tally.finish();

  const keys = new Set(Object.values(lists).flatMap(({ items }) => items.map(({ mark }) => mark.key)));
  const sessions = new Map((await store.getSessions(tenants, [...keys])).map(({ item }) => [item.key, item]));
  const named = (name: CostList): Slice<CostMark> => ({
    total: lists[name].total,
    items: lists[name].items.flatMap(({ mark }) => {
      const item = sessions.get(mark.key);
      return item ? { ...mark, id: quote(item.id), agent: item.agent?.name ?? null } : [];
    }),
  });
  const unanalysed = await store.countSessions(tenants, narrowed(sort, { op: 'analysis_failed' }));
  const unread = Math.max(0, expected - lists.sessions.total - lists.unrecorded.total);
  return {
    ...sorted,
    ...figures,
    partial: lists.unrecorded.total + unread + unanalysed + families.absent > 0,
    absent: families.absent,
    ahead: await aheadOf(store, tenants, asked, now(), (from) => narrowed(filter, { op: 'started', from })),
    unread,
    unanalysed,
    ...(Object.fromEntries(COST_LISTS.map((name) => [name, named(name)])) as Record<CostList, Slice<CostMark>>),
  };
}
