import { bySession } from '../by-session.ts';
import { sessionKey } from '../session-key.ts';
import type { Appended, Delivery, NewRecord } from '../store.ts';
import { compress, toColumn } from './codec.ts';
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

function appendToSession(db: Connection, session: number, delivery: Delivery, records: readonly NewRecord[]): number {
  const { source, file, party } = delivery.origin;
  let block = 1 + (db.get<{ last: number | null }>('SELECT max(pk) AS last FROM evidence_blocks')?.last ?? 0);
  let bodies: string[] = [];
  let characters = 0;
  let added = 0;

  const closeBlock = (): void => {
    db.run(
      'INSERT INTO evidence_blocks (pk, session, source, file, party, received_at, bodies) VALUES (?, ?, ?, ?, ?, ?, ?)',
      block++,
      session,
      toColumn(source),
      file === null ? null : toColumn(file),
      party,
      delivery.receivedAt,
      compress(bodies.join('\n')),
    );
    added += bodies.length;
    bodies = [];
    characters = 0;
  };

  for (const { identity, sha256, body, line } of records) {
    const isNew = db.run(
      'INSERT INTO evidence_records VALUES (?, unhex(?), unhex(?), ?, ?, ?) ON CONFLICT DO NOTHING',
      session,
      identity,
      sha256,
      block,
      bodies.length,
      line,
    );
    if (!isNew) continue;
    bodies.push(body);
    characters += body.length;
    if (characters >= BLOCK_CHARACTERS) closeBlock();
  }
  if (bodies.length > 0) closeBlock();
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
