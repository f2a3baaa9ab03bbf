import { lostBlock } from '../block.ts';
import { hashesIn, readBlock, writeBlock } from './blocks.ts';
import type { Connection } from './connection.ts';

/**
 * Takes these records out of a holder and gives their number. Its tombstone gets their identities. A block keeps its
 * number, and so its place in the order of arrival.
 */
export function thin(db: Connection, key: string, session: number, sha256s: ReadonlySet<string>): number {
  if (sha256s.size === 0) return 0;
  const identities = new Map<string, Buffer>();
  const sql = "SELECT block || ' ' || slot AS place, identity FROM evidence_records WHERE session = ?";
  for (const { place, identity } of db.all<{ place: string; identity: Buffer }>(sql, session))
    identities.set(place, identity);

  let taken = 0;
  const blocks = db.all<{ pk: number; list: Buffer }>(
    'SELECT pk, sha256s AS list FROM evidence_blocks WHERE session = ?',
    session,
  );
  for (const { pk } of blocks.filter(({ list }) => hashesIn(list).some((sha256) => sha256s.has(sha256)))) {
    const block = readBlock(db, session, pk);
    if (block === undefined) throw lostBlock();
    let next = 0;
    for (const [slot, { sha256 }] of block.records.entries()) {
      const identity = identities.get(`${pk} ${slot}`);
      if (identity === undefined) throw lostBlock();
      db.run('DELETE FROM evidence_records WHERE session = ? AND identity = ?', session, identity);
      if (sha256s.has(sha256))
        db.run('INSERT INTO removed_records SELECT pk, ? FROM tombstones WHERE key = ?', identity, key);
      else db.run('INSERT INTO evidence_records VALUES (?, ?, ?, ?)', session, identity, pk, next++);
    }
    taken += block.records.length - next;
    db.run('DELETE FROM evidence_blocks WHERE pk = ?', pk);
    const records = block.records.filter(({ sha256 }) => !sha256s.has(sha256));
    if (records.length > 0) writeBlock(db, session, pk, { ...block, records });
  }
  return taken;
}
