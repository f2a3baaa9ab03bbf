import type { AuditStore, CostStore, EarlierSession } from '../audit-store.ts';
import type { HealthStore, RollupQuery, Tenants } from '../store.ts';
import type { Cluster } from './cluster.ts';
import type { Extreme } from './counts.ts';
import type { AuditState } from './rollup-fields.ts';
import { all, count, has, not, type Query, range, scan, search } from './search.ts';
import type { Selector } from './select.ts';
import { type Row, wholeRevision } from './write-queue.ts';

type Name = 'health' | 'audit' | 'cost';

const changedSince = (revision: number): Query => range('history.last', { gt: revision });

export const inPeriod = (name: Name | 'tombstone', { from, to }: RollupQuery): Query =>
  all(has(`${name}.last`), range(`${name}.last`, { gte: from }), range(`${name}.first`, { lt: to }));

export function rollups(
  cluster: Cluster,
  { select }: Selector,
): HealthStore & CostStore & Omit<AuditStore, 'listRemoved'> {
  const overlapping = async (name: Name, tenants: Tenants, query: RollupQuery): Promise<Query> =>
    all(await select(tenants, query.filter), inPeriod(name, query));

  async function* read<Entry>(
    name: Name,
    tenants: Tenants,
    asked: RollupQuery,
    { limit, only = all() }: { readonly limit?: number; readonly only?: Query } = {},
  ): AsyncGenerator<Entry[]> {
    const query = all(await overlapping(name, tenants, asked), only);
    const body = { query, sort: [{ [`${name}.last`]: 'desc' }, 'key'], _source: [name] };
    for await (const page of scan<Row>(cluster, 'queue', body, limit))
      yield page.map(({ _id, _source }) => ({ key: _id, [name]: JSON.parse(_source[name]?.json ?? '') }) as Entry);
  }

  return {
    async healthSpan(tenants, query) {
      const { hits, aggregations } = await search<never, { first: Extreme; last: Extreme }>(cluster, 'queue', {
        query: await overlapping('health', tenants, query),
        track_total_hits: true,
        aggs: { first: { min: { field: 'health.first' } }, last: { max: { field: 'health.last' } } },
      });
      const [first, last] = [aggregations.first.value, aggregations.last.value];
      const times = first !== null && last !== null && first <= last ? { first, last } : null;
      return { sessions: hits.total.value, times };
    },
    readHealth: (tenants, query, limit) => read('health', tenants, query, { limit }),
    readCost: (tenants, query) => read('cost', tenants, query),

    auditRevision: () => wholeRevision(cluster),
    readAudit: (tenants, query) => read('audit', tenants, query, { only: not(changedSince(query.asOf)) }),
    async listGrown(tenants, { filter, from = -Infinity, to = Infinity, asOf }) {
      const query = all(await select(tenants, filter), changedSince(asOf), range('history.first', { lte: asOf }));
      const grown: EarlierSession[] = [];
      for await (const page of scan<Row>(cluster, 'queue', { query, _source: ['key', 'tenant', 'history'] })) {
        for (const { key, tenant, history } of page.map(({ _source }) => _source)) {
          const states: AuditState[] = JSON.parse(history?.json ?? '[]');
          const [revision, records, first, last] = states.findLast(([since]) => since <= asOf) as AuditState;
          if (last >= from && first < to) grown.push({ key, tenant, revision, records });
        }
      }
      return grown;
    },
    countNewer: async (tenants, query) =>
      count(cluster, 'queue', all(await overlapping('audit', tenants, query), changedSince(query.asOf))),
  };
}
