import type { Evidence } from '@acs/model';
import { evidenceIn, holdsAny, lostBlock, mayBeLost, type Wanted } from '../block.ts';
import { hashesIn, readBlock, SHA256_BYTES } from './blocks.ts';
import type { Connection } from './connection.ts';

/** A block at a time, each record checked against its hash. It ends with the number of records the session should have. */
export function* readEvidence(db: Connection, session: number, wanted: Wanted = 'all'): Generator<Evidence[], number> {
  const rows = db.all<{ pk: number | null; sha256s: Buffer | null; total: number }>(
    `SELECT evidence_blocks.pk, sha256s, record_count AS total FROM sessions
     LEFT JOIN evidence_blocks ON session = sessions.pk WHERE sessions.pk = ? ORDER BY evidence_blocks.pk`,
    session,
  );
  const total = rows[0]?.total ?? 0;
  const isWhole = rows.reduce((sum, { sha256s }) => sum + (sha256s?.length ?? 0), 0) === SHA256_BYTES * total;
  const lists = rows.map(({ pk, sha256s }) => ({
    pk,
    sha256s: typeof wanted === 'string' || !sha256s ? [] : hashesIn(sha256s),
  }));
  if (!isWhole && mayBeLost(wanted, lists)) throw lostBlock();

  for (const { pk, sha256s } of lists) {
    if (pk === null || !holdsAny(wanted, sha256s)) continue;
    const block = readBlock(db, session, pk);
    if (block) yield evidenceIn(block, wanted);
    else if (wanted !== 'intact') throw lostBlock();
  }
  return total;
}
