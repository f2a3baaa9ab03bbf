import { UNTIMED } from '../queue-order.ts';
import type { Connection } from './connection.ts';
import { CHUNK, chunkOf } from './postings.ts';
import { eachIn, type SessionSet } from './session-set.ts';

/** A row of `index_starts` holds one chunk's starts, each a little-endian double. A row of zeros is left out. */
const ZEROS: Buffer = Buffer.alloc(8 * CHUNK);

const readChunk = (db: Connection, chunk: number): Buffer =>
  db.get<{ starts: Buffer }>('SELECT starts FROM index_starts WHERE chunk = ?', chunk)?.starts ?? Buffer.from(ZEROS);

/** Visits those of the sessions that have a start, with its Unix milliseconds. */
export function eachStart(db: Connection, set: SessionSet, visit: (ms: number, session: number) => void): void {
  let starts: DataView = new DataView(new ArrayBuffer(0));
  let end = 0;
  eachIn(set, (session) => {
    if (session >= end) {
      const { buffer, byteOffset, length } = readChunk(db, chunkOf(session));
      starts = new DataView(buffer, byteOffset, length);
      end = (chunkOf(session) + 1) * CHUNK;
    }
    const ms = starts.getFloat64(8 * (session % CHUNK), true);
    if (ms !== UNTIMED) visit(ms, session);
  });
}

/** By session. One that is removed is given 0. */
export function writeStarts(db: Connection, starts: ReadonlyMap<number, number>): void {
  const chunks = new Map<number, Buffer>();
  for (const [session, ms] of starts) {
    const column = chunks.get(chunkOf(session)) ?? readChunk(db, chunkOf(session));
    chunks.set(chunkOf(session), column);
    column.writeDoubleLE(ms, 8 * (session % CHUNK));
  }
  for (const [chunk, column] of chunks) {
    if (column.equals(ZEROS)) db.run('DELETE FROM index_starts WHERE chunk = ?', chunk);
    // An update in place writes only the pages that differ.
    else
      db.run(
        'INSERT INTO index_starts VALUES (?, ?) ON CONFLICT DO UPDATE SET starts = excluded.starts',
        chunk,
        column,
      );
  }
}
