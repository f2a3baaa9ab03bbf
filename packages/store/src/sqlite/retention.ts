import { hash } from 'node:crypto';
import type { Tombstone } from '@acs/model';
import { fromColumn, toColumn } from '../codec.ts';
import type { ExpiredSession, Removal, RetentionStore, Scrubbed } from '../retention-store.ts';
import { keepSpan } from './audit.ts';
import { type Connection, Locked } from './connection.ts';
import { deleteIndex } from './delete-index.ts';
import { placeOf } from './place.ts';
import { among, inTenants, rowNumbers, type Where, where } from './where.ts';

const SESSION_TABLES = ['index_ties', 'index_moved', 'evidence_records', 'evidence_blocks'];

/** A session id is text from the trace too, so a tombstone keeps only its hash. */
const idDigest = (idColumn: string): string => hash('sha256', idColumn, 'base64url');

function deleteSessions(db: Connection, { sql, parameters }: Where): void {
  const sessions = `SELECT pk FROM sessions WHERE ${sql}`;
  deleteIndex(db, rowNumbers(db, where(sessions, ...parameters)));
  db.run(`DELETE FROM index_tags WHERE rowid IN (${sessions})`, ...parameters);
  for (const table of SESSION_TABLES) db.run(`DELETE FROM ${table} WHERE session IN (${sessions})`, ...parameters);
  db.run(`DELETE FROM sessions WHERE ${sql}`, ...parameters);
}

export function removeTenant(db: Connection, tenant: string): Promise<void> {
  return db.write('durable', () => {
    deleteSessions(db, where('tenant = ?', tenant));
    db.run('DELETE FROM removed_records WHERE tombstone IN (SELECT pk FROM tombstones WHERE tenant = ?)', tenant);
    for (const table of ['tombstones', 'work', 'work_marks']) db.run(`DELETE FROM ${table} WHERE tenant = ?`, tenant);
  });
}

function leaveTombstone(db: Connection, key: string, { tenant, at, maxAgeMs }: Removal): boolean {
  const session = db.get<{ pk: number; id: string; record_count: number; received_at: number }>(
    'SELECT * FROM sessions WHERE key = ? AND tenant = ? AND received_at < ?',
    key,
    tenant,
    at - maxAgeMs,
  );
  if (session === undefined) return false;
  db.run(
    `INSERT INTO tombstones VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)
     ON CONFLICT DO UPDATE SET removed_at = excluded.removed_at,
       received_at = excluded.received_at, max_age_ms = excluded.max_age_ms, records = records + excluded.records`,
    ...[key, tenant, idDigest(session.id), at, session.received_at, maxAgeMs, session.record_count],
  );
  db.run(
    'INSERT INTO removed_records SELECT tombstones.pk, identity FROM tombstones, evidence_records WHERE key = ? AND session = ?',
    key,
    session.pk,
  );
  keepSpan(db, key, session.pk);
  return true;
}

/**
 * `secure_delete` zeroes what is deleted, but not the stale copies that moving rows between pages leaves behind: only a
 * rewrite is rid of those. The write-ahead log holds the pages as they were until it is truncated.
 */
function scrub(db: Connection, rewriteUpToBytes: number): Scrubbed {
  const { due, bytes } = db.get(
    `SELECT (SELECT max(revision) FROM rewrites_due) AS due, page_count * page_size AS bytes
     FROM pragma_page_count, pragma_page_size`,
  ) as { due: number | null; bytes: number };
  const rewrites = due !== null && bytes <= rewriteUpToBytes;
  if (rewrites) {
    // The full-text index only marks a row as deleted, and keeps its tokens until they are merged.
    for (const table of ['index_ids', 'index_tags']) db.run(`INSERT INTO ${table} (${table}) VALUES ('optimize')`);
    db.run('VACUUM');
    db.run('DELETE FROM rewrites_due WHERE revision <= ?', due);
  }
  if (db.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy !== 0) throw new Locked('the store');
  return due === null || rewrites ? 'whole' : 'in_place';
}

function workStamp(db: Connection, tenant: string, kind: string): string {
  const sql = "SELECT count(*) || ' ' || total(version) AS stamp FROM work WHERE kind = ? AND tenant = ?";
  return (db.get(sql, kind, tenant) as { stamp: string }).stamp;
}

export const sqliteRetention = (db: Connection, directory: string): RetentionStore => ({
  place: async () => placeOf(directory),
  workStamp: async (tenant, kind) => workStamp(db, tenant, kind),
  async listExpired(tenants, { before, past, limit }) {
    const scope = inTenants(tenants);
    return db
      .all<ExpiredSession>(
        `SELECT key, tenant, id, record_count AS recordCount, received_at AS receivedAt FROM sessions
         WHERE received_at < ? AND (received_at, key) > (?, ?) AND ${scope.sql} ORDER BY received_at, key LIMIT ?`,
        ...[before, past?.receivedAt ?? Number.MIN_SAFE_INTEGER, past?.key ?? '', ...scope.parameters, limit],
      )
      .map((row) => ({ ...row, id: fromColumn(row.id) }));
  },
  removeSessions: async (removal) =>
    db.write('durable', (revision) => {
      const { tenant, keys, whileUnchanged } = removal;
      if (whileUnchanged && workStamp(db, tenant, whileUnchanged.kind) !== whileUnchanged.stamp) return null;
      const gone = [...new Set(keys)].filter((key) => leaveTombstone(db, key, removal));
      deleteSessions(db, among('key', gone));
      if (gone.length > 0) db.run('INSERT INTO rewrites_due VALUES (?)', revision);
      return gone;
    }),
  // A delivery is one transaction here, and so leaves nothing if it fails.
  removeLeftovers: async () => {},
  async getTombstones(tenants, query) {
    const scope = inTenants(tenants);
    const wanted =
      'keys' in query
        ? where('key IN (SELECT value FROM json_each(?))', JSON.stringify(query.keys))
        : where('id_digest = ?', idDigest(toColumn(query.sessionId)));
    return db.all<Tombstone>(
      `SELECT key, tenant, removed_at AS removedAt, received_at AS lastReceivedAt, max_age_ms AS maxAgeMs, records
       FROM tombstones WHERE ${wanted.sql} AND ${scope.sql} ORDER BY tenant, key`,
      ...wanted.parameters,
      ...scope.parameters,
    );
  },
  async scrub(rewriteUpToBytes, also) {
    try {
      if (also) await db.write('durable', (revision) => db.run('INSERT INTO rewrites_due VALUES (?)', revision));
      return await db.whenFree(() => scrub(db, rewriteUpToBytes));
    } catch (error) {
      if (error instanceof Locked) return 'busy';
      throw error;
    }
  },
});
