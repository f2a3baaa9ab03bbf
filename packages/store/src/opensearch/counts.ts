import { isOneOf, type ListedField, severityRank, TRIAGE_FIELDS } from '@acs/model';
import { UNTIMED } from '../queue-order.ts';
import { rankValues } from '../rank-values.ts';
import type { IndexStore, Mark } from '../store.ts';
import type { Cluster } from './cluster.ts';
import { slices } from './documents.ts';
import { all, count, is, not, type Query, range, search } from './search.ts';
import { hasMark, longValues, markedBy, pathOf, type Selector } from './select.ts';
import { fromKeyword, isLongKeyword, toKeyword } from './text.ts';

type Counts = Pick<IndexStore, 'countSessions' | 'countValues' | 'startSpan' | 'countStarts'>;
type Counted = { readonly doc_count: number };
type ValueCount = readonly [value: string, count: number];
export type Extreme = { readonly value: number | null };

const BUCKETS = 5000;
const TIMED = range('startedMs', { gt: UNTIMED });
const CRITICAL = is('severity', severityRank('critical'));

/** Every bucket, in order. A terms aggregation would give only the top ones, and their counts only roughly. */
async function buckets<Key, More = unknown>(
  cluster: Cluster,
  query: Query,
  source: object,
  aggs?: object,
): Promise<(Counted & More & { key: { by: Key } })[]> {
  type Bucket = Counted & More & { key: { by: Key } };
  const found: Bucket[] = [];
  for (;;) {
    const composite = { size: BUCKETS, sources: [{ by: source }], after: found.at(-1)?.key };
    const body = { query, aggs: { page: { composite, aggs } } };
    const { page } = (await search<never, { page: { buckets: Bucket[] } }>(cluster, 'queue', body)).aggregations;
    for (const bucket of page.buckets) found.push(bucket);
    if (page.buckets.length < BUCKETS) return found;
  }
}

async function countTerms(cluster: Cluster, query: Query, field: ListedField): Promise<ValueCount[]> {
  const found = await buckets<string>(cluster, query, { terms: { field: pathOf(field) } });
  const sessions = found.some(({ key }) => isLongKeyword(key.by)) ? await longValues(cluster, query, field) : [];
  const long = new Map(sessions.flatMap((session) => session.long.map((value) => [toKeyword(value), value])));
  return found.flatMap(({ key: { by }, doc_count: count }) => {
    const value = isLongKeyword(by) ? long.get(by) : fromKeyword(by);
    return value === undefined ? [] : [[value, count] as const];
  });
}

async function countMarks(
  cluster: Cluster,
  query: Query,
  marks: readonly Mark[],
  field: string,
): Promise<ValueCount[]> {
  const own = marks.filter((mark) => mark.field === field);
  const byValue = new Map<string, Mark[]>(own.map(({ value }) => [value, []]));
  for (const mark of own) byValue.get(mark.value)?.push(mark);
  const queries = new Map(Array.from(byValue, ([value, its]) => [value, markedBy(its)]));
  if (field === 'status')
    queries.set(
      'new',
      hasMark(own, field, (value) => value === 'new'),
    );
  const counts: ValueCount[] = [];
  for (const some of slices([...queries], 500)) {
    const body = { query, aggs: { each: { filters: { filters: some.map(([, filter]) => filter) } } } };
    const { each } = (await search<never, { each: { buckets: Counted[] } }>(cluster, 'queue', body)).aggregations;
    for (const [at, [value]] of some.entries()) counts.push([value, each.buckets[at]?.doc_count ?? 0]);
  }
  return counts;
}

export const queueCounts = (cluster: Cluster, { select, marks }: Selector): Counts => ({
  countSessions: async (tenants, filter) => count(cluster, 'queue', await select(tenants, filter)),

  async countValues(tenants, asked) {
    const { filter, fields } = asked;
    const query = await select(tenants, filter);
    const marked = fields.some((field) => isOneOf(TRIAGE_FIELDS, field)) ? await marks() : [];
    return Promise.all(
      fields.map(async (field) => {
        const counts = isOneOf(TRIAGE_FIELDS, field)
          ? await countMarks(cluster, query, marked, field)
          : await countTerms(cluster, query, field);
        return rankValues(field, counts, asked);
      }),
    );
  },

  async startSpan(tenants, filter) {
    const { aggregations } = await search<never, { first: Extreme; last: Extreme }>(cluster, 'queue', {
      query: all(await select(tenants, filter), TIMED),
      aggs: { first: { min: { field: 'startedMs' } }, last: { max: { field: 'startedMs' } } },
    });
    const [first, last] = [aggregations.first.value, aggregations.last.value];
    return first === null || last === null ? null : { first, last };
  },

  async countStarts(tenants, widthMs, filter) {
    const found = await buckets<number, { critical: Counted; failures: Counted }>(
      cluster,
      all(await select(tenants, filter), TIMED),
      { histogram: { field: 'startedMs', interval: widthMs } },
      { critical: { filter: CRITICAL }, failures: { filter: all(is('failures', 1), not(CRITICAL)) } },
    );
    return found.map(
      ({ key, doc_count: total, critical: { doc_count: critical }, failures: { doc_count: failures } }) => ({
        ...{ start: key.by, critical, failures },
        other: total - critical - failures,
      }),
    );
  },
});
