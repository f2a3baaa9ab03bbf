import type { AuditStore } from '../audit-store.ts';
import type { HealthStore, RollupQuery, Tenants } from '../store.ts';
import type { Cluster } from './cluster.ts';
import type { Extreme } from './counts.ts';
import { all, has, type Query, range, scan, search } from './search.ts';
import type { Selector } from './select.ts';
import type { Row } from './write-queue.ts';

type Name = 'health' | 'audit';

export const inPeriod = (name: Name | 'tombstone', { from, to }: RollupQuery): Query =>
  all(has(`${name}.last`), range(`${name}.last`, { gte: from }), range(`${name}.first`, { lt: to }));

export function rollups(cluster: Cluster, { select }: Selector): HealthStore & Pick<AuditStore, 'readAudit'> {
  const overlapping = async (name: Name, tenants: Tenants, query: RollupQuery): Promise<Query> =>
    all(await select(tenants, query.filter), inPeriod(name, query));

  async function* read<Entry>(
    name: Name,
    tenants: Tenants,
    asked: RollupQuery,
    limit?: number,
  ): AsyncGenerator<Entry[]> {
    const query = await overlapping(name, tenants, asked);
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
    readHealth: (tenants, query, limit) => read('health', tenants, query, limit),
    readAudit: (tenants, query) => read('audit', tenants, query),
  };
}
