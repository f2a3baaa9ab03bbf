import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { StoreError } from '../store-error.ts';

/** The log comes second, so that its copy covers every change in the store's. */
const FILES = ['store.sqlite', 'access-log.sqlite'];

function using(db: Database.Database, work: (db: Database.Database) => unknown): void {
  try {
    work(db);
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

export const hasSqliteStore = (directory: string): boolean => existsSync(join(directory, 'store.sqlite'));

/** Copies each file of a store as it is at one moment, while other processes use it. Overwrites nothing. */
export function copySqliteStore(directory: string, target: string): void {
  for (const name of FILES.filter((each) => existsSync(join(directory, each)))) {
    try {
      copy(join(directory, name), join(target, name));
    } catch (cause) {
      if (!(cause instanceof Database.SqliteError)) throw cause;
      throw new StoreError('unavailable', `${name} could not be copied (${cause.code}).`, { cause });
    }
  }
}
