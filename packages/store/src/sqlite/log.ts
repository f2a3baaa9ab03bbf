import { fromColumn, toColumn } from '../codec.ts';
import type { LogQuery, LogRow, LogStore } from '../log-store.ts';
import type { Tenants } from '../store.ts';
import { type Connection, connect } from './connection.ts';
import { allOf, type Where, where } from './where.ts';

const FILE = 'access-log.sqlite';
const ALL = '*';

const MIGRATIONS = [
  `
  CREATE TABLE store (identity_key BLOB NOT NULL, revision INTEGER NOT NULL) STRICT;

  CREATE TABLE log (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    tenants TEXT NOT NULL,
    signature TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX log_actor ON log (actor);
  CREATE INDEX log_action ON log (action);

  CREATE TABLE log_sessions (seq INTEGER NOT NULL, key TEXT NOT NULL, PRIMARY KEY (seq, key)) STRICT, WITHOUT ROWID;
  CREATE INDEX log_sessions_key ON log_sessions (key, seq);
  `,
];

type Stored = Omit<LogRow, 'tenants' | 'sessions'> & { readonly tenants: string; readonly sessions: string | null };

const words = (text: string | null): string[] => (text ? text.split(' ') : []);

const toRow = (row: Stored): LogRow => ({
  ...row,
  actor: fromColumn(row.actor),
  tenants: row.tenants === ALL ? 'all' : words(row.tenants),
  sessions: words(row.sessions).sort(),
});

const heldBy = (tenants: readonly string[]): Where =>
  where(
    `NOT EXISTS (SELECT 1 FROM json_each('[' || replace(json_quote(tenants), ' ', '","') || ']')
      WHERE value NOT IN (SELECT value FROM json_each(?)))`,
    JSON.stringify(tenants),
  );

function read(db: Connection, tenants: Tenants, query: LogQuery): LogRow[] {
  const given = (sql: string, value: string | number | undefined): Where[] =>
    value === undefined ? [] : [where(sql, value)];
  const isNewest = query.order === 'newest';
  const { sql, parameters } = allOf([
    ...(tenants === 'all' ? [] : [heldBy(tenants)]),
    ...given('actor = ?', query.actor && toColumn(query.actor)),
    ...given('action = ?', query.action),
    ...given(
      'seq IN (SELECT seq FROM log_sessions WHERE key IN (SELECT value FROM json_each(?)))',
      query.sessions && JSON.stringify(query.sessions),
    ),
    ...given('at >= ?', query.from),
    ...given('at < ?', query.to),
    ...given(isNewest ? 'seq < ?' : 'seq > ?', query.past),
  ]);
  const sessions = "SELECT group_concat(key, ' ') FROM log_sessions WHERE seq = log.seq";
  const rows = `SELECT *, (${sessions}) AS sessions FROM log WHERE ${sql} ORDER BY seq ${isNewest ? 'DESC' : 'ASC'}`;
  return db.all<Stored>(`${rows} LIMIT ?`, ...parameters, query.limit).map(toRow);
}

function append(db: Connection, rows: readonly LogRow[]): Promise<number> {
  const insert = 'INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
  return db.write('durable', () => {
    for (const [index, { seq, at, actor, action, tenants, signature, text, sessions }] of rows.entries()) {
      const scope = tenants === 'all' ? ALL : tenants.join(' ');
      if (db.run(insert, seq, at, toColumn(actor), action, scope, signature, text) === 0) return index;
      // Left behind if someone cut the log by hand.
      db.run('DELETE FROM log_sessions WHERE seq = ?', seq);
      db.run('INSERT OR IGNORE INTO log_sessions SELECT ?, value FROM json_each(?)', seq, JSON.stringify(sessions));
    }
    return rows.length;
  });
}

/** A file of its own, opened on first use: every read is logged, and must not wait for an import's write lock. */
export function sqliteLog(directory: string): LogStore & { countLog(): number; close(): void } {
  let db: Connection | undefined;
  const open = (): Connection => {
    db ??= connect(directory, MIGRATIONS, FILE);
    return db;
  };
  return {
    appendLog: async (rows) => append(open(), rows),
    readLog: async (tenants, query) => read(open(), tenants, query),
    countLog: () => open().get<{ n: number }>('SELECT count(*) AS n FROM log')?.n ?? 0,
    close: () => db?.close(),
  };
}
