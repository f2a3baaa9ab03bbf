import { BLOCK_CHARACTERS } from '../block.ts';
import { bySession } from '../by-session.ts';
import { toColumn } from '../codec.ts';
import { sessionKey } from '../session-key.ts';
import type { Appended, Delivery, NewRecord } from '../store.ts';
import { nextBlock, writeBlock } from './blocks.ts';
import type { Connection } from './connection.ts';
import { repair } from './repair.ts';

export function newSession(db: Connection, key: string, tenant: string, id: string, revision: number): number {
  const sql = 'INSERT INTO sessions (key, tenant, id, changed_at) VALUES (?, ?, ?, ?) RETURNING pk';
  return (db.get(sql, key, tenant, toColumn(id), revision) as { pk: number }).pk;
}

function appendToSession(db: Connection, session: number, delivery: Delivery, records: readonly NewRecord[]): number {
  const { origin, receivedAt } = delivery;
  let block = nextBlock(db);
  const fresh: NewRecord[] = [];
  let characters = 0;
  let added = 0;
  for (const record of records) {
    const insert = 'INSERT INTO evidence_records VALUES (?, unhex(?), ?, ?) ON CONFLICT DO NOTHING';
    if (!db.run(insert, session, record.identity, block, fresh.length)) continue;
    fresh.push(record);
    added++;
    characters += record.body.length;
    if (characters < BLOCK_CHARACTERS) continue;
    writeBlock(db, session, block++, { origin, receivedAt, records: fresh.splice(0) });
    characters = 0;
  }
  if (fresh.length > 0) writeBlock(db, session, block, { origin, receivedAt, records: fresh });
  return added;
}

function unlessRemoved(db: Connection, key: string, records: readonly NewRecord[]): readonly NewRecord[] {
  const tombstone = db.get<{ pk: number }>('SELECT pk FROM tombstones WHERE key = ?', key);
  if (tombstone === undefined) return records;
  const removed = 'SELECT 1 FROM removed_records WHERE tombstone = ? AND identity = unhex(?)';
  return records.filter(({ identity }) => !db.get(removed, tombstone.pk, identity));
}

export function appendEvidence(db: Connection, delivery: Delivery): Promise<Appended> {
  const sessions = bySession(delivery.records);
  return db.write('durable', (revision) => {
    const total = { added: 0, turnedAway: 0, repaired: 0 };
    for (const [id, delivered] of sessions) {
      const key = sessionKey(delivery.tenant, id);
      const records = unlessRemoved(db, key, delivered);
      total.turnedAway += delivered.length - records.length;
      if (records.length === 0) continue;
      const known = db.get<{ pk: number }>('SELECT pk FROM sessions WHERE key = ?', key)?.pk;
      const repaired = known === undefined ? 0 : repair(db, known, delivery, records);
      const session = known ?? newSession(db, key, delivery.tenant, id, revision);
      const added = appendToSession(db, session, delivery, records);
      if (added + repaired === 0) continue;
      total.added += added;
      total.repaired += repaired;
      // A repair makes the session no younger.
      db.run(
        `UPDATE sessions SET record_count = record_count + ?, received_at = max(received_at, ?), changed_at = ?,
           dirty_since = coalesce(dirty_since, ?), not_before = iif(?, 0, not_before) WHERE pk = ?`,
        ...[added, added > 0 ? delivery.receivedAt : 0, revision, revision, repaired, session],
      );
    }
    return total;
  });
}
