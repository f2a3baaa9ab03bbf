import type { Connection } from './connection.ts';
import { countShared, has, listOf, put, type SessionSet, unite } from './session-set.ts';
import type { Where } from './where.ts';

/**
 * A row of `index_postings` says which of this many consecutive sessions hold a value. So a filter is a few bitwise
 * operations and a facet a count of bits, however many sessions match. It is part of the store's format.
 */
export const CHUNK = 4096;
const CHUNK_BYTES = CHUNK / 8;

/** The value is escaped as in its column. */
export type Held = readonly [field: string, value: string];

/** Postings for what a session is, beside those for its terms. No search field has such a name. */
export const SEVERITY = '#severity';
export const FAILURES = '#failures';

export interface Posting {
  readonly chunk: number;
  /** The chunk's bits or, where that is shorter, a list of 16-bit places in it. */
  readonly members: Buffer;
}

export const chunkOf = (session: number): number => Math.floor(session / CHUNK);

export function noSessions(db: Connection): SessionSet {
  const last = db.get<{ last: number | null }>('SELECT max(session) AS last FROM index_sessions')?.last ?? 0;
  return new Uint8Array((chunkOf(last) + 1) * CHUNK_BYTES);
}

function addPosting(set: SessionSet, { chunk, members }: Posting): SessionSet {
  if (members.length === CHUNK_BYTES) return unite(set, members, chunk * CHUNK_BYTES);
  for (let at = 0; at < members.length; at += 2) put(set, chunk * CHUNK + members.readUInt16LE(at));
  return set;
}

export function countIn(set: SessionSet, { chunk, members }: Posting): number {
  if (members.length === CHUNK_BYTES) return countShared(set, members, chunk * CHUNK_BYTES);
  let count = 0;
  for (let at = 0; at < members.length; at += 2) if (has(set, chunk * CHUNK + members.readUInt16LE(at))) count++;
  return count;
}

/** The sessions that hold any value of the field that meets the condition. */
export const holding = (db: Connection, field: string, { sql, parameters }: Where): SessionSet =>
  db
    .all<Posting>(`SELECT chunk, members FROM index_postings WHERE field = ? AND ${sql}`, field, ...parameters)
    .reduce(addPosting, noSessions(db));

export function heldBy(db: Connection, session: number): Held[] {
  return JSON.parse(db.get<{ held: string }>('SELECT held FROM index_held WHERE session = ?', session)?.held ?? '[]');
}

function encode(bits: SessionSet): Buffer {
  const places = listOf(bits);
  if (2 * places.length >= CHUNK_BYTES) return Buffer.from(bits);
  const list = Buffer.alloc(2 * places.length);
  for (const [index, place] of places.entries()) list.writeUInt16LE(place, 2 * index);
  return list;
}

interface Change {
  readonly row: readonly [...Held, chunk: number];
  /** Whether each of these sessions now holds the value. */
  readonly holders: Map<number, boolean>;
}

function applyChange(db: Connection, { row, holders }: Change): void {
  const at = 'field = ? AND value = ? AND chunk = ?';
  const bits = new Uint8Array(CHUNK_BYTES);
  const stored = db.get<{ members: Buffer }>(`SELECT members FROM index_postings WHERE ${at}`, ...row);
  if (stored) addPosting(bits, { chunk: 0, members: stored.members });
  for (const [session, holds] of holders) put(bits, session % CHUNK, holds);
  const members = encode(bits);
  if (members.length > 0) db.run('REPLACE INTO index_postings VALUES (?, ?, ?, ?)', ...row, members);
  else db.run(`DELETE FROM index_postings WHERE ${at}`, ...row);
}

/** Replaces all that each session holds. A row that changes is written once for all of them. */
export function writePostings(db: Connection, sessions: ReadonlyMap<number, readonly Held[]>): void {
  const changes = new Map<string, Change>();
  const byName = (held: readonly Held[]): Map<string, Held> => new Map(held.map((each) => [each.join(':'), each]));
  for (const [session, held] of sessions) {
    const [before, after] = [byName(heldBy(db, session)), byName(held)];
    const chunk = chunkOf(session);
    for (const [name, each] of [...before, ...after]) {
      if (before.has(name) && after.has(name)) continue;
      const change = changes.get(`${chunk}:${name}`) ?? { row: [...each, chunk], holders: new Map() };
      changes.set(`${chunk}:${name}`, change);
      change.holders.set(session, after.has(name));
    }
    if (after.size > 0) db.run('REPLACE INTO index_held VALUES (?, ?)', session, JSON.stringify([...after.values()]));
    else db.run('DELETE FROM index_held WHERE session = ?', session);
  }
  for (const change of changes.values()) applyChange(db, change);
}
