import type { SessionAudit } from '@acs/model';
import type { AuditEntry, AuditStore, EarlierSession } from '../audit-store.ts';
import { auditSpanOf } from '../spans.ts';
import type { Connection } from './connection.ts';
import { latestRevision } from './index-stamp.ts';
import { inPeriod, overlapping, readRollups, withSessions, writeRollup } from './rollups.ts';
import { listTombstones, OF_SESSIONS } from './tombstones.ts';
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
    const matching = allOf([OF_SESSIONS, inTenants(tenants), ...inPeriod(period)]);
    const counts = `SELECT count(*) AS total, count(runtime) AS runtime FROM tombstones WHERE ${matching.sql}`;
    return db.read(() => ({
      ...(db.get(counts, ...matching.parameters) as { total: number; runtime: number }),
      items: listTombstones(db, matching, 'removed_at DESC, key LIMIT ? OFFSET ?', limit, offset),
    }));
  },
});
