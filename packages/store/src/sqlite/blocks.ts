import type { Party } from '@acs/model';
import { type Block, slotsOf, unlessGarbled } from '../block.ts';
import { compress, fromColumn, toColumn } from '../codec.ts';
import type { Connection } from './connection.ts';

interface BlockRow {
  readonly source: string;
  readonly file: string | null;
  readonly party: Party | null;
  readonly received_at: number;
  readonly lines: string;
  readonly sha256s: Buffer;
  readonly bodies: Buffer;
}

export const SHA256_BYTES = 32;

export const hashesIn = (sha256s: Buffer): string[] =>
  Array.from({ length: sha256s.length / SHA256_BYTES }, (_, slot) =>
    sha256s.toString('hex', slot * SHA256_BYTES, (slot + 1) * SHA256_BYTES),
  );

export const nextBlock = (db: Connection): number =>
  1 + (db.get<{ last: number | null }>('SELECT max(pk) AS last FROM evidence_blocks')?.last ?? 0);

/** `undefined` if it is missing, or so garbled that its origin cannot be read. */
export function readBlock(db: Connection, session: number, pk: number): Block | undefined {
  const row = db.get<BlockRow>('SELECT * FROM evidence_blocks WHERE pk = ? AND session = ?', pk, session);
  if (row === undefined) return undefined;
  return unlessGarbled(() => ({
    origin: { source: fromColumn(row.source), file: row.file === null ? null : fromColumn(row.file), party: row.party },
    receivedAt: row.received_at,
    records: slotsOf(hashesIn(row.sha256s), JSON.parse(row.lines), row.bodies),
  }));
}

export function writeBlock(db: Connection, session: number, pk: number, { origin, receivedAt, records }: Block): void {
  const { source, file, party } = origin;
  db.run(
    'INSERT INTO evidence_blocks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[pk, session, toColumn(source), file === null ? null : toColumn(file), party, receivedAt],
    JSON.stringify(records.map(({ line }) => line)),
    Buffer.from(records.map(({ sha256 }) => sha256).join(''), 'hex'),
    compress(records.map(({ body }) => body).join('\n')),
  );
}
