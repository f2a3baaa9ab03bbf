import { hash } from 'node:crypto';
import type { Evidence, Party } from '@acs/model';
import { decompress, fromColumn } from '../codec.ts';
import { StoreError } from '../store-error.ts';
import type { Connection } from './connection.ts';

interface BlockRow {
  readonly source: string;
  readonly file: string | null;
  readonly party: Party | null;
  readonly received_at: number;
  readonly lines: string;
  readonly bodies: Buffer;
}

const SHA256_BYTES = 32;
const missing = (): StoreError => new StoreError('damaged', 'A block of evidence is missing from the store.');

const split = (sha256s: Buffer): string[] =>
  Array.from({ length: sha256s.length / SHA256_BYTES }, (_, slot) =>
    sha256s.toString('hex', slot * SHA256_BYTES, (slot + 1) * SHA256_BYTES),
  );

/** A session's records, or those with the given hashes, a block at a time. Each is checked against its hash. */
export function* readEvidence(db: Connection, session: number, only?: readonly string[]): Generator<Evidence[]> {
  const wanted = only && new Set(only);
  const blocks = db.all<{ pk: number | null; sha256s: Buffer | null; total: number }>(
    `SELECT evidence_blocks.pk, sha256s, record_count AS total FROM sessions
     LEFT JOIN evidence_blocks ON session = sessions.pk WHERE sessions.pk = ? ORDER BY evidence_blocks.pk`,
    session,
  );
  const bytes = blocks.reduce((sum, { sha256s }) => sum + (sha256s?.length ?? 0), 0);
  if (bytes !== SHA256_BYTES * (blocks[0]?.total ?? 0)) throw missing();

  for (const { pk, sha256s } of blocks) {
    const hashes = sha256s ? split(sha256s) : [];
    const slots = [...hashes.entries()].filter(([, sha256]) => wanted?.has(sha256) ?? true);
    if (slots.length === 0) continue;
    const block = db.get<BlockRow>(
      'SELECT source, file, party, received_at, lines, bodies FROM evidence_blocks WHERE pk = ? AND session = ?',
      pk,
      session,
    );
    if (block === undefined) throw missing();
    const bodies = decompress(block.bodies).split('\n');
    const lines: (number | null)[] = JSON.parse(block.lines);
    const source = fromColumn(block.source);
    const file = block.file === null ? null : fromColumn(block.file);
    yield slots.map(([slot, sha256]) => {
      const body = bodies[slot] ?? '';
      if (hash('sha256', body) !== sha256)
        throw new StoreError('damaged', `The stored record ${sha256} no longer matches its SHA-256.`);
      return {
        source,
        file,
        party: block.party,
        receivedAt: block.received_at,
        sha256,
        body,
        line: lines[slot] ?? null,
      };
    });
  }
}
