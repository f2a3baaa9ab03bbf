import { mend } from '../block.ts';
import type { Delivery, NewRecord } from '../store.ts';
import { nextBlock, readBlock, writeBlock } from './blocks.ts';
import type { Connection } from './connection.ts';

/** If the last block was lost, another session may have been given its number since. */
function freeNumber(db: Connection, session: number, pk: number): number {
  db.run('DELETE FROM evidence_blocks WHERE pk = ? AND session = ?', pk, session);
  if (!db.get('SELECT 1 FROM evidence_blocks WHERE pk = ?', pk)) return pk;
  const next = nextBlock(db);
  db.run(
    'REPLACE INTO evidence_records SELECT session, identity, ?, slot FROM evidence_records WHERE session = ? AND block = ?',
    ...[next, session, pk],
  );
  return next;
}

/** Checks the stored copy of each record that is a repeat, and gives the number that it had to replace. */
export function repair(db: Connection, session: number, delivery: Delivery, records: readonly NewRecord[]): number {
  const blocks = new Map<number, Map<number, NewRecord>>();
  for (const { at, block, slot } of db.all<{ at: number; block: number; slot: number }>(
    `SELECT key AS at, block, slot FROM json_each(?)
     CROSS JOIN evidence_records ON session = ? AND identity = unhex(value)`,
    JSON.stringify(records.map(({ identity }) => identity)),
    session,
  ))
    blocks.set(block, (blocks.get(block) ?? new Map()).set(slot, records[at]));

  let total = 0;
  for (const [pk, repeats] of blocks) {
    const { block, repaired } = mend(readBlock(db, session, pk), repeats, delivery);
    if (repaired > 0) writeBlock(db, session, freeNumber(db, session, pk), block);
    total += repaired;
  }
  return total;
}
