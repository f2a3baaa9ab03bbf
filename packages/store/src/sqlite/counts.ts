import { type Filter, isListedField, isOneOf, severityRank, TRIAGE_FIELDS } from '@acs/model';
import { UNTIMED } from '../queue-order.ts';
import type { StartCounts, StartSpan, Tenants, ValueCounts, ValueQuery } from '../store.ts';
import { fromColumn, toColumn } from './codec.ts';
import type { Connection } from './connection.ts';
import { inTenants, selecting, type Where, where } from './where.ts';

/** The widths that `index_starts` is kept in, coarsest first. */
const ROLLUP_WIDTHS = [86_400_000, 3_600_000, 60_000];

/** Whether the filter treats alike all sessions in one row of `index_starts`. */
function rollsUp(filter: Filter, width: number): boolean {
  if (filter.op === 'not') return rollsUp(filter.of, width);
  if ('of' in filter) return filter.of.every((each) => rollsUp(each, width));
  if (filter.op === 'started') return (filter.from ?? 0) % width === 0 && (filter.to ?? 0) % width === 0;
  return 'field' in filter ? filter.field === 'tenant' : filter.op !== 'changed';
}

/** A table of the matches, in which each row stands for `n` sessions that start in one bucket of `bucketMs`. */
function starts(tenants: Tenants, filter: Filter | undefined, bucketMs = 0): Where {
  const { sql, parameters } = selecting(tenants, filter);
  const width = ROLLUP_WIDTHS.find((each) => bucketMs % each === 0 && (!filter || rollsUp(filter, each)));
  const rows = width ? `n FROM index_starts WHERE width = ${width} AND` : '1 AS n FROM index_sessions WHERE';
  return where(`(SELECT started_ms, tenant, severity, failures, ${rows} ${sql})`, ...parameters);
}

const isMarked = (field: string): boolean => isOneOf(TRIAGE_FIELDS, field);
const isCounted = (field: string): boolean =>
  isListedField(field) && !isMarked(field) && field !== 'tenant' && field !== 'session';

export function countSessions(db: Connection, tenants: Tenants, filter: Filter | undefined): number {
  const scope = inTenants(tenants);
  const { sql, parameters } =
    filter?.op === 'term' && isCounted(filter.field)
      ? where(
          `index_values WHERE field = ? AND value = ? AND ${scope.sql}`,
          filter.field,
          toColumn(filter.value),
          ...scope.parameters,
        )
      : starts(tenants, filter);
  return db.get<{ n: number | null }>(`SELECT sum(n) AS n FROM ${sql}`, ...parameters)?.n ?? 0;
}

export function startSpan(db: Connection, tenants: Tenants, filter: Filter | undefined): StartSpan | null {
  const { sql, parameters } = selecting(tenants, filter);
  const end = (order: 'ASC' | 'DESC'): number | undefined =>
    db.get<{ started_ms: number }>(
      `SELECT started_ms FROM index_sessions WHERE ${sql} AND started_ms > ? ORDER BY started_ms ${order} LIMIT 1`,
      ...parameters,
      UNTIMED,
    )?.started_ms;
  return db.read(() => {
    const first = end('ASC');
    return first === undefined ? null : { first, last: end('DESC') ?? first };
  });
}

export function countStarts(
  db: Connection,
  tenants: Tenants,
  width: number,
  filter: Filter | undefined,
): StartCounts[] {
  const { sql, parameters } = starts(tenants, filter, width);
  const critical = `severity = ${severityRank('critical')}`;
  return db.all<StartCounts>(
    `SELECT started_ms - (started_ms % width + width) % width AS start, sum(n * (${critical})) AS critical,
       sum(n * (NOT ${critical} AND failures)) AS failures, sum(n * (NOT ${critical} AND NOT failures)) AS other
     FROM ${sql}, (SELECT CAST(? AS INTEGER) AS width) WHERE started_ms > ? GROUP BY start ORDER BY start`,
    ...parameters,
    width,
    UNTIMED,
  );
}

/** Selects rows of `field`, `value` and `n` whose sums are the counts for the matches. */
function valueRows(db: Connection, tenants: Tenants, { fields, filter }: ValueQuery): Where[] {
  const from = (select: string, { sql, parameters }: Where, rest = ''): Where =>
    where(`SELECT ${select} ${sql} ${rest}`, ...parameters);
  const sessions = (selected: Filter | undefined): Where => {
    const { sql, parameters } = selecting(tenants, selected);
    return where(`(SELECT session FROM index_sessions WHERE ${sql})`, ...parameters);
  };
  const named = `field IN (${fields.filter(isCounted).map((field) => `'${field}'`)})`;
  const terms = (n: 1 | -1, selected: Filter): Where =>
    from(`field, value, ${n} AS n FROM`, sessions(selected), `CROSS JOIN index_terms USING (session) WHERE ${named}`);
  const everything = from(`field, value, n FROM index_values WHERE ${named} AND`, inTenants(tenants));

  const rows: Where[] = [];
  if (filter === undefined) rows.push(everything);
  // Where most sessions match, it is quicker to take the others away from the totals.
  else if (2 * countSessions(db, tenants, filter) > countSessions(db, tenants, undefined))
    rows.push(everything, terms(-1, { op: 'not', of: filter }));
  else rows.push(terms(1, filter));
  if (fields.includes('tenant'))
    rows.push(from("'tenant', tenant, sum(n) FROM", starts(tenants, filter), 'GROUP BY tenant'));
  if (fields.includes('session'))
    rows.push(from("'session', id, 1 FROM", sessions(filter), 'CROSS JOIN sessions ON pk = session'));
  if (fields.some(isMarked)) {
    const marks = `SELECT DISTINCT key, field, value FROM work_marks WHERE field IN (${fields.filter(isMarked).map((field) => `'${field}'`)})`;
    const matches = `FROM (${marks}) CROSS JOIN (SELECT pk, key AS held FROM sessions) ON held = key WHERE EXISTS (SELECT 1 FROM index_sessions WHERE session = pk AND`;
    rows.push(from(`field, value, 1 ${matches}`, selecting(tenants, filter), ')'));
    // The new ones are what is left of all matches.
    if (fields.includes('status'))
      rows.push(
        from(`field, 'new', -1 ${matches}`, selecting(tenants, filter), ") AND field = 'status'"),
        where("SELECT 'status', 'new', ?", countSessions(db, tenants, filter)),
      );
  }
  return rows;
}

export function countValues(db: Connection, tenants: Tenants, query: ValueQuery): ValueCounts[] {
  const { fields, containing, limit } = query;
  const wanted = containing ? where('contains(value, ?)', toColumn(containing.toLowerCase())) : where('TRUE');
  const rows = db.read(() => {
    const parts = valueRows(db, tenants, query);
    return db.all<{ field: string; value: string; count: number; total: number }>(
      `SELECT * FROM (
         SELECT field, value, sum(n) AS count, count(*) OVER (PARTITION BY field) AS total,
           row_number() OVER (PARTITION BY field ORDER BY sum(n) DESC, value) AS place
         FROM (${parts.map(({ sql }) => sql).join(' UNION ALL ')})
         GROUP BY field, value HAVING sum(n) > 0 AND ${wanted.sql}
       ) WHERE place <= ? ORDER BY place`,
      ...parts.flatMap(({ parameters }) => parameters),
      ...wanted.parameters,
      limit,
    );
  });
  return fields.map((field) => {
    const own = rows.filter((row) => row.field === field);
    const values = own.map(({ value, count }) => ({ value: fromColumn(value), count }));
    return { field, values, more: (own[0]?.total ?? 0) - own.length };
  });
}
