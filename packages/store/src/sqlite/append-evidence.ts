import { bySession } from '../by-session.ts';
import { compress, toColumn } from '../codec.ts';
import { sessionKey } from '../session-key.ts';
import type { Appended, Delivery, NewRecord } from '../store.ts';
import type { Connection } from './connection.ts';

/** Showing one raw record decompresses its block, so blocks stay about this small. */
const BLOCK_CHARACTERS = 1 << 20;

function ensureSession(db: Connection, key: string, tenant: string, id: string, revision: number): number {
  const row =
    db.get<{ pk: number }>('SELECT pk FROM sessions WHERE key = ?', key) ??
    db.get<{ pk: number }>(
      'INSERT INTO sessions (key, tenant, id, changed_at) VALUES (?, ?, ?, ?) RETURNING pk',
      key,
      tenant,
      toColumn(id),
      revision,
    );
  return (row as { pk: number }).pk;
}

function writeBlock(db: Connection, pk: number, session: number, delivery: Delivery, records: NewRecord[]): number {
  const { source, file, party } = delivery.origin;
  db.run(
    'INSERT INTO evidence_blocks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[pk, session, toColumn(source), file === null ? null : toColumn(file), party, delivery.receivedAt],
    JSON.stringify(records.map(({ line }) => line)),
    Buffer.from(records.map(({ sha256 }) => sha256).join(''), 'hex'),
    compress(records.map(({ body }) => body).join('\n')),
  );
  return records.length;
}

function appendToSession(db: Connection, session: number, delivery: Delivery, records: readonly NewRecord[]): number {
  let block = 1 + (db.get<{ last: number | null }>('SELECT max(pk) AS last FROM evidence_blocks')?.last ?? 0);
  const fresh: NewRecord[] = [];
  let characters = 0;
  let added = 0;
  for (const record of records) {
    const insert = 'INSERT INTO evidence_records VALUES (?, unhex(?), ?, ?) ON CONFLICT DO NOTHING';
    if (!db.run(insert, session, record.identity, block, fresh.length)) continue;
    fresh.push(record);
    characters += record.body.length;
    if (characters < BLOCK_CHARACTERS) continue;
    added += writeBlock(db, block++, session, delivery, fresh.splice(0));
    characters = 0;
  }
  return fresh.length > 0 ? added + writeBlock(db, block, session, delivery, fresh) : added;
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
    let total = 0;
    let turnedAway = 0;
    for (const [id, delivered] of sessions) {
      const key = sessionKey(delivery.tenant, id);
      const records = unlessRemoved(db, key, delivered);
      turnedAway += delivered.length - records.length;
      if (records.length === 0) continue;
      const session = ensureSession(db, key, delivery.tenant, id, revision);
      const added = appendToSession(db, session, delivery, records);
      if (added === 0) continue;
      total += added;
      db.run(
        `UPDATE sessions SET record_count = record_count + ?, received_at = max(received_at, ?), changed_at = ?,
           dirty_since = coalesce(dirty_since, ?) WHERE pk = ?`,
        added,
        delivery.receivedAt,
        revision,
        revision,
        session,
      );
    }
    return { added: total, turnedAway };
  });
}
