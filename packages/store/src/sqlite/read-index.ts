import type { Filter, QueueItem, SessionPage } from '@acs/model';
import { decodeCursor, encodeCursor, FAILED_ANALYSIS_PRIORITY } from '../queue-order.ts';
import type { IndexedSession, SessionQuery, Tenants } from '../store.ts';
import { decompress } from './codec.ts';
import type { Connection } from './connection.ts';
import { countSessions } from './counts.ts';
import { latestRevision } from './index-stamp.ts';
import { inTenants, joined, selecting, sessionRow, where } from './where.ts';

interface ItemRow {
  readonly key: string;
  readonly tenant: string;
  readonly revision: number;
  readonly error: string | null;
  readonly summary: string;
}

const WORST_FIRST = 'ORDER BY priority DESC, started_ms DESC, key DESC';
/** Always true. With a time range alone, it lets the queue's index seek within each priority instead of sorting. */
const ANY_PRIORITY = where(`priority IN (${[...Array(FAILED_ANALYSIS_PRIORITY + 1).keys()]})`);
const ITEM = 'key, tenant, revision, error, summary';

const toItem = ({ key, tenant, revision, error, summary }: ItemRow): QueueItem => ({
  ...JSON.parse(summary),
  key,
  tenant,
  revision,
  analysisError: error,
});

export function listSessions(db: Connection, tenants: Tenants, { filter, limit, cursor }: SessionQuery): SessionPage {
  const after = cursor ? [{ sql: '(priority, started_ms, key) < (?, ?, ?)', parameters: decodeCursor(cursor) }] : [];
  const page = joined('AND', [
    selecting(tenants, filter),
    ...(filter?.op === 'started' ? [ANY_PRIORITY] : []),
    ...after,
  ]);
  return db.read(() => {
    const rows = db.all<ItemRow & { priority: number; started_ms: number }>(
      `SELECT ${ITEM}, priority, started_ms FROM index_sessions WHERE ${page.sql} ${WORST_FIRST} LIMIT ?`,
      ...page.parameters,
      limit + 1,
    );
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      items: rows.slice(0, limit).map(toItem),
      total: countSessions(db, tenants, filter),
      nextCursor: last ? encodeCursor([last.priority, last.started_ms, last.key]) : null,
      revision: latestRevision(db, tenants),
    };
  });
}

export function listKeys(db: Connection, tenants: Tenants, filter: Filter | undefined): string[] {
  const { sql, parameters } = selecting(tenants, filter);
  return db
    .all<{ key: string }>(`SELECT key FROM index_sessions WHERE ${sql} ${WORST_FIRST}`, ...parameters)
    .map(({ key }) => key);
}

export function getSessions(db: Connection, tenants: Tenants, keys: readonly string[]): IndexedSession[] {
  const scope = inTenants(tenants);
  return db
    .all<ItemRow & { outline: string | null }>(
      `SELECT ${ITEM}, outline FROM index_sessions
       WHERE session IN (SELECT pk FROM sessions WHERE key IN (SELECT value FROM json_each(?))) AND ${scope.sql}`,
      JSON.stringify(keys),
      ...scope.parameters,
    )
    .map((row) => ({ item: toItem(row), outline: row.outline === null ? null : JSON.parse(row.outline) }));
}

function* decompressed(rows: readonly { body: Buffer }[]): Generator<string> {
  for (const { body } of rows) yield decompress(body);
}

export function readParts(
  db: Connection,
  tenants: Tenants,
  key: string,
): { item: QueueItem; parts: Iterable<string> } | null {
  return db.read(() => {
    const session = sessionRow(db, tenants, key) ?? null;
    const row = db.get<ItemRow>(`SELECT ${ITEM} FROM index_sessions WHERE session = ?`, session);
    if (row === undefined) return null;
    const parts = db.all<{ body: Buffer }>('SELECT body FROM index_parts WHERE session = ? ORDER BY position', session);
    return { item: toItem(row), parts: decompressed(parts) };
  });
}
