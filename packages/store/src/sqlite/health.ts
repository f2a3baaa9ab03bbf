import type { SessionHealth } from '@acs/model';
import { healthSpanOf, NO_SPAN } from '../spans.ts';
import type { HealthEntry, HealthStore } from '../store.ts';
import type { Connection } from './connection.ts';
import { overlapping, readRollups, withSessions, writeRollup } from './rollups.ts';

export function writeHealth(db: Connection, session: number, health: SessionHealth | undefined): void {
  const entry = health?.cells.length ? { span: healthSpanOf(health), rollup: health } : undefined;
  writeRollup(db, 'index_health', session, entry);
}

export const sqliteHealth = (db: Connection): HealthStore => ({
  async healthSpan(tenants, query) {
    const { sql, parameters } = overlapping(db, tenants, query);
    const row = db.get<{ sessions: number; first: number | null; last: number | null }>(
      `SELECT count(*) AS sessions, min(first_ms) AS first, max(last_ms) AS last
       FROM ${withSessions('index_health')} WHERE ${sql}`,
      ...parameters,
    );
    const [first, last] = [row?.first ?? NO_SPAN[0], row?.last ?? NO_SPAN[1]];
    return { sessions: row?.sessions ?? 0, times: first <= last ? { first, last } : null };
  },

  async *readHealth(tenants, query, limit) {
    for await (const batch of readRollups(db, 'index_health', overlapping(db, tenants, query), { limit }))
      yield batch.map(({ key, rollup }): HealthEntry => ({ key, health: JSON.parse(rollup) }));
  },
});
