import type { SessionAudit, Tombstone } from '@acs/model';
import type { AuditEntry, AuditStore, EarlierSession } from '../audit-store.ts';
import { auditSpanOf } from '../spans.ts';
import type { Connection } from './connection.ts';
import { latestRevision } from './index-stamp.ts';
import { inPeriod, overlapping, readRollups, withSessions, writeRollup } from './rollups.ts';
import { allOf, inTenants, type Where, where } from './where.ts';

export function writeAudit(db: Connection, session: number, revision: number, audit: SessionAudit | undefined): void {
  const entry = audit && { span: auditSpanOf(audit), rollup: audit };
  writeRollup(db, 'index_audit', session, audit?.groups.length ? entry : undefined);
  if (entry === undefined) return;
  db.run(
    `REPLACE INTO audit_history SELECT ?, ?, ?, ?, ?
     WHERE ? IS NOT (SELECT records FROM audit_history WHERE session = ? ORDER BY revision DESC LIMIT 1)`,
    ...[session, revision, entry.rollup.records, ...entry.span, entry.rollup.records, session],
  );
}

const CHANGED = 'SELECT session FROM audit_history WHERE revision > ?';

const unchanged = (asOf: number): Where =>
  where('NOT EXISTS (SELECT 1 FROM audit_history WHERE session = index_audit.session AND revision > ?)', asOf);

/** Widens a tombstone's span by that of the session which is about to go. */
export function keepSpan(db: Connection, key: string, session: number): void {
  const span = db.get<{ first_ms: number; last_ms: number }>(
    'SELECT first_ms, last_ms FROM index_audit WHERE session = ?',
    session,
  );
  const [first, last] = [span?.first_ms ?? Number.MIN_SAFE_INTEGER, span?.last_ms ?? Number.MAX_SAFE_INTEGER];
  db.run(
    'UPDATE tombstones SET first_ms = min(?, ifnull(first_ms, ?)), last_ms = max(?, ifnull(last_ms, ?)) WHERE key = ?',
    ...[first, first, last, last, key],
  );
}

export const sqliteAudit = (db: Connection): AuditStore => ({
  auditRevision: async (tenants) => latestRevision(db, tenants),

  async *readAudit(tenants, query) {
    const still = unchanged(query.asOf);
    for await (const batch of readRollups(db, 'index_audit', overlapping(db, tenants, query), { still }))
      yield batch.map(({ key, rollup }): AuditEntry => ({ key, audit: JSON.parse(rollup) }));
  },

  async listGrown(tenants, query) {
    const { sql, parameters } = overlapping(db, tenants, query);
    // Beside `max`, SQLite takes the other columns from the row that has it.
    return db.all<EarlierSession>(
      `SELECT key, tenant, since AS revision, records
       FROM (SELECT session, max(revision) AS since, records, first_ms, last_ms FROM audit_history
             WHERE session IN (${CHANGED}) AND revision <= ? GROUP BY session)
       CROSS JOIN index_sessions USING (session) WHERE ${sql}`,
      ...[query.asOf, query.asOf, ...parameters],
    );
  },

  async countNewer(tenants, query) {
    const { sql, parameters } = allOf([where(`session IN (${CHANGED})`, query.asOf), overlapping(db, tenants, query)]);
    const count = `SELECT count(*) AS n FROM ${withSessions('index_audit')} WHERE ${sql}`;
    return db.get<{ n: number }>(count, ...parameters)?.n ?? 0;
  },

  async listRemoved(tenants, { offset, limit, ...period }) {
    const { sql, parameters } = allOf([inTenants(tenants), ...inPeriod(period)]);
    return db.read(() => ({
      total: db.get<{ n: number }>(`SELECT count(*) AS n FROM tombstones WHERE ${sql}`, ...parameters)?.n ?? 0,
      items: db.all<Tombstone>(
        `SELECT key, tenant, removed_at AS removedAt, received_at AS lastReceivedAt, max_age_ms AS maxAgeMs, records
         FROM tombstones WHERE ${sql} ORDER BY removed_at DESC, key LIMIT ? OFFSET ?`,
        ...[...parameters, limit, offset],
      ),
    }));
  },
});
