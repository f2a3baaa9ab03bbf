import type { Filter, QueueItem, SessionPage } from '@acs/model';
import { decompress } from '../codec.ts';
import { decodeCursor, encodeCursor } from '../queue-order.ts';
import type { IndexedSession, SessionQuery, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { latestRevision } from './index-stamp.ts';
import { select, selecting } from './select.ts';
import { has, listOf, type SessionSet, sizeOf } from './session-set.ts';
import { allOf, among, inTenants, rowNumbers, sessionRow, type Where, where } from './where.ts';

interface ItemRow {
  readonly key: string;
  readonly tenant: string;
  readonly revision: number;
  readonly error: string | null;
  readonly summary: string;
}

const WORST_FIRST = 'ORDER BY priority DESC, started_ms DESC, key DESC';
/** Passing this many sessions in the queue's index takes about as long as sorting one match. */
const PASSED_PER_MATCH = 8;
const ITEM = 'key, tenant, revision, error, summary';

const toItem = ({ key, tenant, revision, error, summary }: ItemRow): QueueItem => ({
  ...JSON.parse(summary),
  key,
  tenant,
  revision,
  analysisError: error,
});

/** Sessions among which the page lies. Where matches are common, the head of the queue holds enough of them. */
function candidates(db: Connection, matches: SessionSet, after: Where, wanted: number): number[] {
  const head = `SELECT session FROM index_sessions WHERE ${after.sql} ${WORST_FIRST} LIMIT ?`;
  const most = PASSED_PER_MATCH * sizeOf(matches);
  for (let reach = wanted; reach <= most; reach *= 4) {
    const passed = rowNumbers(db, where(head, ...after.parameters, reach));
    const found = passed.filter((session) => has(matches, session));
    if (found.length >= wanted || passed.length < reach) return found;
  }
  return listOf(matches);
}

export function listSessions(db: Connection, tenants: Tenants, { filter, limit, cursor }: SessionQuery): SessionPage {
  const after = cursor ? where('(priority, started_ms, key) < (?, ?, ?)', ...decodeCursor(cursor)) : where('TRUE');
  return db.read(() => {
    const matches = select(db, tenants, filter);
    const page = allOf([among('session', candidates(db, matches, after, limit + 1)), after]);
    const rows = db.all<ItemRow & { priority: number; started_ms: number }>(
      `SELECT ${ITEM}, priority, started_ms FROM index_sessions NOT INDEXED WHERE ${page.sql} ${WORST_FIRST} LIMIT ?`,
      ...page.parameters,
      limit + 1,
    );
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      items: rows.slice(0, limit).map(toItem),
      total: sizeOf(matches),
      nextCursor: last ? encodeCursor([last.priority, last.started_ms, last.key]) : null,
      revision: latestRevision(db, tenants),
    };
  });
}

export function listKeys(db: Connection, tenants: Tenants, filter: Filter | undefined): string[] {
  const { sql, parameters } = selecting(db, tenants, filter);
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
