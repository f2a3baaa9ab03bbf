import { hash } from 'node:crypto';
import type { Evidence, Party } from '@acs/model';
import { StoreError } from '../store-error.ts';
import { decompress, fromColumn } from './codec.ts';
import type { Connection } from './connection.ts';

interface RecordRow {
  readonly sha256: string;
  readonly block: number;
  readonly slot: number;
  readonly line: number | null;
}

interface BlockRow {
  readonly source: string;
  readonly file: string | null;
  readonly party: Party | null;
  readonly received_at: number;
  readonly bodies: Buffer;
}

function readBlock(db: Connection, session: number, pk: number, rows: readonly RecordRow[]): Evidence[] {
  const block = db.get<BlockRow>('SELECT * FROM evidence_blocks WHERE pk = ? AND session = ?', pk, session);
  if (block === undefined) throw new StoreError('damaged', 'A block of evidence is missing from the store.');
  const bodies = decompress(block.bodies).split('\n');
  const source = fromColumn(block.source);
  const file = block.file === null ? null : fromColumn(block.file);
  return rows.map(({ sha256, slot, line }) => {
    const body = bodies[slot] ?? '';
    if (hash('sha256', body) !== sha256)
      throw new StoreError('damaged', `The stored record ${sha256} no longer matches its SHA-256.`);
    return { source, file, party: block.party, receivedAt: block.received_at, sha256, body, line };
  });
}

/** A session's records, or those with the given hashes, a block at a time. Each is checked against its hash. */
export function* readEvidence(db: Connection, session: number, sha256s?: readonly string[]): Generator<Evidence[]> {
  const select = 'SELECT lower(hex(sha256)) AS sha256, block, slot, line FROM evidence_records WHERE session = ?';
  const order = 'ORDER BY block, slot';
  const rows = sha256s
    ? db.all<RecordRow>(
        `${select} AND sha256 IN (SELECT unhex(value) FROM json_each(?)) ${order}`,
        session,
        JSON.stringify(sha256s),
      )
    : db.all<RecordRow>(`${select} ${order}`, session);

  let start = 0;
  for (const [index, { block }] of rows.entries()) {
    if (rows[index + 1]?.block === block) continue;
    yield readBlock(db, session, block, rows.slice(start, index + 1));
    start = index + 1;
  }
}
