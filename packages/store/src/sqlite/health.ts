import { setImmediate } from 'node:timers/promises';
import type { SessionHealth } from '@acs/model';
import type { HealthEntry, HealthQuery, HealthStore, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { joined, selecting, type Where, where } from './where.ts';

const BATCH = 500;
/** The times of a session that has no timed cell: it lies in no period, and is read last. */
const [NO_FIRST, NO_LAST] = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
/** `CROSS` keeps `index_health` the outer table, so that a period is found through its index. */
const SOURCE = 'index_health CROSS JOIN index_sessions USING (session)';

export function writeHealth(db: Connection, session: number, health: SessionHealth | undefined): void {
  if (!health?.cells.length) {
    db.run('DELETE FROM index_health WHERE session = ?', session);
    return;
  }
  const times = health.cells.flatMap(({ at }) => at ?? []).sort((a, b) => a - b);
  const span = [times[0] ?? NO_FIRST, times.at(-1) ?? NO_LAST];
  db.run('REPLACE INTO index_health VALUES (?, ?, ?, ?)', session, ...span, JSON.stringify(health));
}

const overlapping = (tenants: Tenants, { filter, from, to }: HealthQuery): Where =>
  joined('AND', [
    selecting(tenants, filter),
    ...(from === undefined ? [] : [where('last_ms >= ?', from)]),
    ...(to === undefined ? [] : [where('first_ms < ?', to)]),
  ]);

export const sqliteHealth = (db: Connection): HealthStore => ({
  async healthSpan(tenants, query) {
    const { sql, parameters } = overlapping(tenants, query);
    const row = db.get<{ sessions: number; first: number | null; last: number | null }>(
      `SELECT count(*) AS sessions, min(first_ms) AS first, max(last_ms) AS last FROM ${SOURCE} WHERE ${sql}`,
      ...parameters,
    );
    const [first, last] = [row?.first ?? NO_FIRST, row?.last ?? NO_LAST];
    return { sessions: row?.sessions ?? 0, times: first <= last ? { first, last } : null };
  },

  async *readHealth(tenants, query, limit) {
    const { sql, parameters } = overlapping(tenants, query);
    // The filter runs once, and the rollups are then read a batch at a time, letting other requests through.
    const rows = db.all<{ session: number }>(
      `SELECT session FROM ${SOURCE} WHERE ${sql} ORDER BY last_ms DESC, session DESC LIMIT ?`,
      ...parameters,
      limit,
    );
    for (let start = 0; start < rows.length; start += BATCH) {
      if (start > 0) await setImmediate();
      const batch = db.all<{ key: string; rollup: string }>(
        `SELECT key, rollup FROM ${SOURCE} WHERE session IN (SELECT value FROM json_each(?))`,
        JSON.stringify(rows.slice(start, start + BATCH).map(({ session }) => session)),
      );
      yield batch.map(({ key, rollup }): HealthEntry => ({ key, health: JSON.parse(rollup) }));
    }
  },
});
