import { hash } from 'node:crypto';
import { compress, decompress, fromColumn } from '../codec.ts';
import { tagToken } from '../id-tokens.ts';
import type { Holder, MemberIndex, Members, Touched } from '../member-store.ts';
import { sessionKey } from '../session-key.ts';
import { newSession } from './append-evidence.ts';
import type { Connection } from './connection.ts';
import { readEvidence } from './read-evidence.ts';
import { allOf, among, inTenants, sessionRow, type Where, where } from './where.ts';

interface Row extends Pick<Holder, 'key' | 'tenant' | 'id' | 'recordCount' | 'receivedAt'> {
  readonly ties: string | null;
  readonly dirtySince: number | null;
  readonly isMoved: number;
  readonly movedTo: string | null;
}

const holders = (db: Connection, { sql, parameters }: Where): Holder[] =>
  db
    .all<Row>(
      `SELECT key, tenant, id, record_count AS recordCount, ties, dirty_since AS dirtySince, moved_to AS movedTo,
         received_at AS receivedAt, rules IS NOT NULL AS isMoved
       FROM sessions LEFT JOIN index_ties ON index_ties.session = pk LEFT JOIN index_moved ON index_moved.session = pk
       WHERE ${sql}`,
      ...parameters,
    )
    .map(({ id, ties, dirtySince, isMoved, movedTo, ...row }) => ({
      ...{ ...row, id: fromColumn(id), ties: JSON.parse(ties ?? 'null'), isDirty: dirtySince !== null },
      ...(isMoved > 0 && { movedTo }),
    }));

export function writeMembers(db: Connection, session: number, members: Members | undefined): void {
  if (members) db.run('REPLACE INTO index_members VALUES (?, ?)', session, compress(JSON.stringify(members)));
  else db.run('DELETE FROM index_members WHERE session = ?', session);
}

function touch(db: Connection, tenant: string, id: string, revision: number): Touched {
  const key = sessionKey(tenant, id);
  const before = db.get<{ was: number; recordCount: number }>(
    'SELECT changed_at AS was, record_count AS recordCount FROM sessions WHERE key = ?',
    key,
  );
  if (before === undefined) newSession(db, key, tenant, id, revision);
  const dirty = 'UPDATE sessions SET changed_at = ?, dirty_since = coalesce(dirty_since, ?) WHERE key = ?';
  db.run(dirty, revision, revision, key);
  return { key, tenant, id, changedAt: revision, recordCount: 0, was: null, ...before };
}

export const sqliteMembers = (db: Connection): MemberIndex => ({
  readHolders: async (tenants, keys) => holders(db, allOf([among('key', keys), inTenants(tenants)])),
  async findHolders(tenant, tags) {
    const tagged =
      'SELECT key FROM sessions WHERE pk IN (SELECT rowid FROM index_tags WHERE index_tags MATCH ?) AND tenant = ?';
    return db.read(() => {
      const keys = tags.map((tag) =>
        db.all<{ key: string }>(tagged, tagToken(tenant, tag), tenant).map(({ key }) => key),
      );
      // Each once: a trace of a thousand sessions has a thousand tags, and ties to match.
      const found = new Map(holders(db, among('key', [...new Set(keys.flat())])).map((each) => [each.key, each]));
      return new Map(tags.map((tag, at) => [tag, keys[at]?.flatMap((key) => found.get(key) ?? []) ?? []]));
    });
  },
  async writeTies(entries) {
    const rows = entries.map(({ session, ties, tags }) => {
      const tokens = tags.map((tag) => tagToken(session.tenant, tag)).join(' ');
      return {
        ...session,
        ties: JSON.stringify(ties),
        tokens,
        digest: hash('sha256', tokens, 'base64url').slice(0, 22),
      };
    });
    await db.write('rebuildable', () => {
      for (const { key, changedAt, ties, tokens, digest } of rows) {
        const target = db.get<{ pk: number; tags_digest: string | null }>(
          `SELECT pk, tags_digest FROM sessions LEFT JOIN index_ties ON session = pk
           WHERE key = ? AND dirty_since <= ? AND ifnull(as_of, 0) < ?`,
          ...[key, changedAt, changedAt],
        );
        if (target === undefined) continue;
        db.run('REPLACE INTO index_ties VALUES (?, ?, ?, ?)', target.pk, changedAt, digest, ties);
        if (digest !== target.tags_digest)
          db.run('REPLACE INTO index_tags (rowid, tokens) VALUES (?, ?)', target.pk, tokens);
      }
    });
  },
  touch: (tenant, ids) => db.write('rebuildable', (revision) => ids.map((id) => touch(db, tenant, id, revision))),
  async formerAddresses(tenants, keys) {
    const { sql, parameters } = allOf([among('key', keys), inTenants(tenants), where('moved_to IS NOT NULL')]);
    const rows = db.all<{ key: string; moved_to: string }>(
      `SELECT key, moved_to FROM tombstones WHERE ${sql}`,
      ...parameters,
    );
    return new Map(rows.map((row) => [row.key, row.moved_to]));
  },
  async membersOf(tenants, keys) {
    const { sql, parameters } = allOf([among('key', keys), inTenants(tenants)]);
    const rows = db.all<{ key: string; body: Buffer }>(
      `SELECT key, body FROM sessions CROSS JOIN index_members ON session = pk WHERE ${sql}`,
      ...parameters,
    );
    return new Map(rows.map(({ key, body }) => [key, JSON.parse(decompress(body))]));
  },
  async *readOwn(tenants, key, wanted) {
    const session = sessionRow(db, tenants, key);
    return session === undefined ? 0 : yield* readEvidence(db, session, wanted);
  },
});
