import { randomBytes } from 'node:crypto';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchesPattern } from '@acs/model';
import Database from 'better-sqlite3';
import { fromColumn } from '../codec.ts';
import { refuseNewer, StoreError } from '../store-error.ts';
import { MIGRATIONS } from './migrations.ts';

type Parameter = string | number | Buffer | null;
export type Parameters = readonly Parameter[];

/** Every SQLite failure leaves it as a `StoreError` that says what to do. */
export interface Connection {
  all<Row>(sql: string, ...parameters: Parameters): Row[];
  get<Row>(sql: string, ...parameters: Parameters): Row | undefined;
  /** The number of rows changed. */
  run(sql: string, ...parameters: Parameters): number;
  /** Sees one state of the store throughout. */
  read<T>(work: () => T): T;
  /** One transaction under a new revision. `durable` waits for the disk; the index can do without, being rebuildable. */
  write<T>(durability: 'durable' | 'rebuildable', work: (revision: number) => T): Promise<T>;
  /** Tries again while `work` finds the file `Locked`. SQLite's own wait would stop the whole thread. */
  whenFree<T>(work: () => T): Promise<T>;
  close(): void;
}

const BUSY_TIMEOUT_MS = 30_000;
const RETRY_MS = 5;
const WAL_ATTEMPTS = 5;
const CACHED_STATEMENTS = 200;

export class Locked extends StoreError {
  constructor(file: string, options?: ErrorOptions) {
    super('unavailable', `Another program keeps ${file} locked.`, options);
  }
}

function translate<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Database.SqliteError)) throw cause;
    const [, code] = cause.code.split('_');
    if (code === 'CORRUPT' || code === 'NOTADB')
      throw new StoreError('damaged', `${file} is damaged or is not a store. Restore it from a backup.`, { cause });
    if (code === 'BUSY') throw new Locked(file, { cause });
    if (code === 'FULL') throw new StoreError('unavailable', 'The disk that holds the store is full.', { cause });
    if (code === 'IOERR' || code === 'READONLY' || code === 'CANTOPEN')
      throw new StoreError('unavailable', `${file} cannot be read or written (${cause.code}).`, { cause });
    throw cause;
  }
}

/** Unlike a transaction, this switch does not wait for another process that is making the same file. */
function useWal(db: Database.Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      db.exec('BEGIN IMMEDIATE; ROLLBACK');
    }
  }
}

/** `as_found` leaves a store of an earlier format in it, for a reader that needs only what every format has. */
type Format = 'latest' | 'as_found';

function migrate(db: Database.Database, migrations: readonly string[], format: Format): void {
  const version = (): number => {
    const found = db.pragma('user_version', { simple: true }) as number;
    refuseNewer(found, migrations.length);
    return found;
  };
  if (version() >= (format === 'latest' ? migrations.length : 1)) return;
  useWal(db);
  db.transaction(() => {
    // Read again under the lock: another process may have migrated meanwhile.
    const from = version();
    for (const migration of migrations.slice(from)) db.exec(migration);
    if (from === 0) db.prepare('INSERT INTO store VALUES (?, 0)').run(randomBytes(32));
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

function openDatabase(
  directory: string,
  file: string,
  migrations: readonly string[],
  format: Format,
): Database.Database {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const path = join(directory, file);
  try {
    // SQLite would create it readable by everyone. Only a new file is opened here: closing one drops the process's locks.
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    migrate(db, migrations, format);
    // Always on: each new analysis frees pages that hold text which retention must later be rid of.
    db.pragma('secure_delete = ON');
    db.pragma('journal_size_limit = 67108864');
    // GLOB and LIKE would see a column's escapes rather than its text.
    db.function('matches', (column: string, pattern: string) =>
      Number(matchesPattern(fromColumn(column), JSON.parse(pattern))),
    );
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function connect(
  directory: string,
  migrations: readonly string[] = MIGRATIONS,
  file = 'store.sqlite',
  format: Format = 'latest',
): Connection {
  const translated = <T>(work: () => T): T => translate(file, work);
  const db = translated(() => openDatabase(directory, file, migrations, format));
  const statements = new Map<string, Database.Statement<Parameter[]>>();
  const prepared = (sql: string): Database.Statement<Parameter[]> => {
    // Filters make statements of every shape.
    if (statements.size > CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? db.prepare<Parameter[]>(sql);
    statements.set(sql, statement);
    return statement;
  };
  const nextRevision = (): number =>
    prepared('UPDATE store SET revision = revision + 1 RETURNING revision').pluck().get() as number;

  async function whenFree<T>(work: () => T): Promise<T> {
    for (const deadline = performance.now() + BUSY_TIMEOUT_MS; db.open; await sleep(RETRY_MS)) {
      db.pragma('busy_timeout = 0');
      try {
        return translated(work);
      } catch (error) {
        if (!(error instanceof Locked) || performance.now() >= deadline) throw error;
      } finally {
        // A read waits only while another process recovers the file after a crash.
        db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
      }
    }
    throw new StoreError('unavailable', 'The store is closed.');
  }

  return {
    whenFree,
    all: <Row>(sql: string, ...parameters: Parameters) => translated(() => prepared(sql).all(...parameters) as Row[]),
    get: <Row>(sql: string, ...parameters: Parameters) => translated(() => prepared(sql).get(...parameters) as Row),
    run: (sql, ...parameters) => translated(() => prepared(sql).run(...parameters).changes),
    read: (work) => translated(() => db.transaction(work).deferred()),
    write: (durability, work) =>
      whenFree(() => {
        db.pragma(`synchronous = ${durability === 'durable' ? 'FULL' : 'NORMAL'}`);
        return db.transaction(() => work(nextRevision())).immediate();
      }),
    close: () => void db.close(),
  };
}
