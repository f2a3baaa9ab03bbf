import type { SessionHealth } from '@acs/model';
import type { HealthEntry, HealthStore } from '../store.ts';
import type { Connection } from './connection.ts';
import { overlapping, readRollups, withSessions, writeRollup } from './rollups.ts';

/** The times of a session that has no timed cell: it lies in no period, and is read last. */
const [NO_FIRST, NO_LAST] = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];

export function writeHealth(db: Connection, session: number, health: SessionHealth | undefined): void {
  const times = (health?.cells ?? []).flatMap(({ at }) => at ?? []).sort((a, b) => a - b);
  const span = [times[0] ?? NO_FIRST, times.at(-1) ?? NO_LAST] as const;
  writeRollup(db, 'index_health', session, health?.cells.length ? { span, rollup: health } : undefined);
}

export const sqliteHealth = (db: Connection): HealthStore => ({
  async healthSpan(tenants, query) {
    const { sql, parameters } = overlapping(db, tenants, query);
    const row = db.get<{ sessions: number; first: number | null; last: number | null }>(
      `SELECT count(*) AS sessions, min(first_ms) AS first, max(last_ms) AS last
       FROM ${withSessions('index_health')} WHERE ${sql}`,
      ...parameters,
    );
    const [first, last] = [row?.first ?? NO_FIRST, row?.last ?? NO_LAST];
    return { sessions: row?.sessions ?? 0, times: first <= last ? { first, last } : null };
  },

  async *readHealth(tenants, query, limit) {
    for await (const batch of readRollups(db, 'index_health', overlapping(db, tenants, query), limit))
      yield batch.map(({ key, rollup }): HealthEntry => ({ key, health: JSON.parse(rollup) }));
  },
});
