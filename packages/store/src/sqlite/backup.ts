import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { StoreError } from '../store-error.ts';

/** The log comes second, so that its copy covers every change in the store's. */
const FILES = ['store.sqlite', 'access-log.sqlite'];

function using<T>(db: Database.Database, work: (db: Database.Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function copy(from: string, to: string): void {
  closeSync(openSync(to, 'wx', 0o600));
  // One read transaction: writers go on, and the copy holds none of the free pages.
  using(new Database(from, { fileMustExist: true }), (db) => db.prepare('VACUUM INTO ?').run(to));
  using(new Database(to), (db) => db.pragma('journal_mode = WAL'));
  const file = openSync(to, 'r+');
  fsyncSync(file);
  closeSync(file);
}

const isCorruption = (error: unknown): boolean =>
  error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);

function isSound(file: string): boolean {
  try {
    return (
      using(new Database(file, { fileMustExist: true }), (db) => db.pragma('integrity_check(1)', { simple: true })) ===
      'ok'
    );
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}

/** The files of a store whose pages, rows or indexes fail SQLite's own check. Other processes may go on using them. */
export const damagedSqliteFiles = (directory: string): string[] =>
  FILES.filter((name) => existsSync(join(directory, name)) && !isSound(join(directory, name)));

export const hasSqliteStore = (directory: string): boolean => existsSync(join(directory, 'store.sqlite'));

/** Copies each file of a store as it is at one moment, while other processes use it. Overwrites nothing. */
export function copySqliteStore(directory: string, target: string): void {
  for (const name of FILES.filter((each) => existsSync(join(directory, each)))) {
    try {
      copy(join(directory, name), join(target, name));
    } catch (cause) {
      if (!(cause instanceof Database.SqliteError)) throw cause;
      if (isCorruption(cause))
        throw new StoreError('damaged', `${name} is damaged, and could not be copied. Keep your earlier backups.`);
      throw new StoreError('unavailable', `${name} could not be copied (${cause.code}).`, { cause });
    }
  }
}
