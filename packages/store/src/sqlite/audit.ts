import { auditSpan, type SessionAudit, type Tombstone } from '@acs/model';
import type { AuditEntry, AuditStore } from '../audit-store.ts';
import type { Connection } from './connection.ts';
import { inPeriod, overlapping, readRollups, writeRollup } from './rollups.ts';
import { allOf, inTenants } from './where.ts';

export function writeAudit(db: Connection, session: number, audit: SessionAudit | undefined): void {
  writeRollup(db, 'index_audit', session, audit?.groups.length ? { span: auditSpan(audit), rollup: audit } : undefined);
}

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
  async *readAudit(tenants, query) {
    for await (const batch of readRollups(db, 'index_audit', overlapping(db, tenants, query)))
      yield batch.map(({ key, rollup }): AuditEntry => ({ key, audit: JSON.parse(rollup) }));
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
