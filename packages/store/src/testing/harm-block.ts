import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'vitest';

/** Changes `bodies` or `sha256s` of the embedded store's block that starts with this record. `null` deletes it. */
export function harmBlock(directory, sha256, change) {
  const db = new Database(join(directory, 'store.sqlite'));
  db.exec('DROP TRIGGER IF EXISTS evidence_blocks_fixed');
  const where = 'WHERE substr(sha256s, 1, 32) = unhex(?)';
  const edit = `UPDATE evidence_blocks SET bodies = ifnull(?, bodies), sha256s = ifnull(unhex(?), sha256s) ${where}`;
  const { changes } = change
    ? db.prepare(edit).run(change.bodies ?? null, change.sha256s?.join('') ?? null, sha256)
    : db.prepare(`DELETE FROM evidence_blocks ${where}`).run(sha256);
  db.close();
  expect(changes).toBe(1);
}
