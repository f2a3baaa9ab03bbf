import type { Tenants } from '../store.ts';
import type { Connection, Parameters } from './connection.ts';

export interface Where {
  readonly sql: string;
  readonly parameters: Parameters;
}

export const where = (sql: string, ...parameters: Parameters): Where => ({ sql, parameters });

export const allOf = (parts: readonly Where[]): Where => ({
  sql: `(${parts.map((part) => part.sql).join(' AND ') || 'TRUE'})`,
  parameters: parts.flatMap((part) => part.parameters),
});

export const among = (column: string, values: readonly (string | number)[]): Where =>
  where(`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(values));

export const inTenants = (tenants: Tenants, column = 'tenant'): Where =>
  tenants === 'all' ? where('TRUE') : among(column, tenants);

/** The first column of a query, fetched as one value, which is several times quicker than row by row. */
export const rowNumbers = (db: Connection, { sql, parameters }: Where): number[] =>
  JSON.parse(
    db.get<{ list: string }>(`WITH found (n) AS (${sql}) SELECT json_group_array(n) AS list FROM found`, ...parameters)
      ?.list ?? '[]',
  );

/** The row number of a session that the caller may see. */
export function sessionRow(db: Connection, tenants: Tenants, key: string): number | undefined {
  const scope = inTenants(tenants);
  return db.get<{ pk: number }>(`SELECT pk FROM sessions WHERE key = ? AND ${scope.sql}`, key, ...scope.parameters)?.pk;
}
