import { hash } from 'node:crypto';
import type { Tombstone } from '@acs/model';
import { type StoredTombstone, toTombstone } from '../tombstone.ts';
import type { Connection } from './connection.ts';
import { type Where, where } from './where.ts';

interface TombstoneRow {
  readonly key: string;
  readonly tenant: string;
  readonly id_digest: string;
  readonly removed_at: number;
  readonly received_at: number;
  readonly max_age_ms: number;
  readonly records: number;
  readonly first_ms: number | null;
  readonly last_ms: number | null;
  /** A dump may read a format that lacks these. */
  readonly runtime?: string | null;
  readonly moved_to?: string | null;
}

export const idDigest = (idColumn: string): string => hash('sha256', idColumn, 'base64url');

/** The others are of holders. */
export const OF_SESSIONS: Where = where('records > 0');

const stored = (row: TombstoneRow): StoredTombstone => ({
  ...{ idDigest: row.id_digest, removedAt: row.removed_at, lastReceivedAt: row.received_at },
  ...{
    maxAgeMs: row.max_age_ms,
    records: row.records,
    first: row.first_ms ?? undefined,
    last: row.last_ms ?? undefined,
  },
  runtime: row.runtime ? JSON.parse(row.runtime) : undefined,
  movedTo: row.moved_to ?? undefined,
});

export function tombstoneAt(db: Connection, key: string): StoredTombstone | undefined {
  const row = db.get<TombstoneRow>('SELECT * FROM tombstones WHERE key = ?', key);
  return row && stored(row);
}

export const listTombstones = (
  db: Connection,
  { sql, parameters }: Where,
  order: string,
  ...more: number[]
): Tombstone[] =>
  db
    .all<TombstoneRow>(`SELECT * FROM tombstones WHERE ${sql} ORDER BY ${order}`, ...parameters, ...more)
    .map((row) => toTombstone(row.key, row.tenant, stored(row)));

/** It keeps its row number, which the identities of its records are kept under. */
export function writeTombstone(db: Connection, key: string, tenant: string, tombstone: StoredTombstone): void {
  const { removedAt, lastReceivedAt, maxAgeMs, records, first = null, last = null, runtime } = tombstone;
  db.run(
    'REPLACE INTO tombstones VALUES ((SELECT pk FROM tombstones WHERE key = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[key, key, tenant, tombstone.idDigest, removedAt, lastReceivedAt, maxAgeMs, records, first, last],
    runtime ? JSON.stringify(runtime) : null,
    tombstone.movedTo ?? null,
  );
}
