import { setImmediate } from 'node:timers/promises';
import { compress, decompress } from '../codec.ts';
import type { RollupQuery, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { selecting } from './select.ts';
import { allOf, type Where, where } from './where.ts';

/** Each holds, for a session, the first and last time that its rollup concerns, and the rollup as compressed JSON. */
type Table = 'index_health' | 'index_audit' | 'index_cost';

const BATCH = 500;
const EVERY = -1;

/** `CROSS` keeps the rollups the outer table, so that a period is found through their index. */
export const withSessions = (table: Table): string => `${table} CROSS JOIN index_sessions USING (session)`;

export const inPeriod = ({ from, to }: RollupQuery): Where[] => [
  ...(from === undefined ? [] : [where('last_ms >= ?', from)]),
  ...(to === undefined ? [] : [where('first_ms < ?', to)]),
];

export const overlapping = (db: Connection, tenants: Tenants, query: RollupQuery): Where =>
  allOf([selecting(db, tenants, query.filter), ...inPeriod(query)]);

export function writeRollup(
  db: Connection,
  table: Table,
  session: number,
  entry: { readonly span: readonly [number, number]; readonly rollup: unknown } | undefined,
): void {
  if (entry)
    db.run(`REPLACE INTO ${table} VALUES (?, ?, ?, ?)`, session, ...entry.span, compress(JSON.stringify(entry.rollup)));
  else db.run(`DELETE FROM ${table} WHERE session = ?`, session);
}

interface Reading {
  readonly limit?: number;
  /** Checked as each rollup is read, since it may have been replaced since the filter ran. */
  readonly still?: Where;
}

/** The filter runs once, and the rollups that end latest are then read a batch at a time, letting requests through. */
export async function* readRollups(
  db: Connection,
  table: Table,
  { sql, parameters }: Where,
  { limit = EVERY, still = where('TRUE') }: Reading = {},
): AsyncGenerator<{ key: string; rollup: string }[]> {
  const rows = db.all<{ session: number }>(
    `SELECT session FROM ${withSessions(table)} WHERE ${sql} ORDER BY last_ms DESC, session DESC LIMIT ?`,
    ...parameters,
    limit,
  );
  for (let start = 0; start < rows.length; start += BATCH) {
    if (start > 0) await setImmediate();
    const batch = db.all<{ key: string; rollup: Buffer }>(
      `SELECT key, rollup FROM ${withSessions(table)}
       WHERE session IN (SELECT value FROM json_each(?)) AND ${still.sql}`,
      JSON.stringify(rows.slice(start, start + BATCH).map(({ session }) => session)),
      ...still.parameters,
    );
    yield batch.map(({ key, rollup }) => ({ key, rollup: decompress(rollup) }));
  }
}
