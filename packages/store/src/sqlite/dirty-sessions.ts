import { fromColumn } from '../codec.ts';
import type { DirtyQuery, DirtySession } from '../store.ts';
import type { Connection } from './connection.ts';
import { inTenants } from './where.ts';

/** A longer wait is void, or a clock that was once ahead would hold a session's new evidence back until then. */
const LONGEST_WAIT_MS = 600_000;

export function dirtySessions(db: Connection, query: DirtyQuery): DirtySession[] {
  const [condition, bound] =
    'dueAt' in query
      ? [`dirty_since IS NOT NULL AND not_before - ? NOT BETWEEN 1 AND ${LONGEST_WAIT_MS}`, query.dueAt]
      : ['dirty_since <= ?', query.dirtyAt];
  const scope = inTenants(query.tenants ?? 'all');
  return db
    .all<DirtySession>(
      `SELECT key, tenant, id, record_count AS recordCount, changed_at AS changedAt FROM sessions
       WHERE ${condition} AND ${scope.sql} ORDER BY dirty_since LIMIT ?`,
      bound,
      ...scope.parameters,
      query.limit,
    )
    .map((row) => ({ ...row, id: fromColumn(row.id) }));
}

export async function requireRules(db: Connection, version: string): Promise<void> {
  await db.write('rebuildable', (revision) =>
    db.run(
      `UPDATE sessions SET changed_at = ?, dirty_since = ?, not_before = 0
       WHERE dirty_since IS NULL AND pk NOT IN (SELECT session FROM index_sessions WHERE rules = ? AND error IS NULL)
       AND pk NOT IN (SELECT session FROM index_moved WHERE rules = ?)`,
      revision,
      revision,
      version,
      version,
    ),
  );
}
