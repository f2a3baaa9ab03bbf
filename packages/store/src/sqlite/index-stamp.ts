import type { IndexStamp, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { countSessions } from './counts.ts';
import { inTenants } from './where.ts';

export function latestRevision(db: Connection, tenants: Tenants): number {
  const scope = inTenants(tenants);
  const sql = `SELECT revision FROM index_sessions WHERE ${scope.sql} ORDER BY revision DESC LIMIT 1`;
  return db.get<{ revision: number }>(sql, ...scope.parameters)?.revision ?? 0;
}

export const indexStamp = (db: Connection, tenants: Tenants): IndexStamp =>
  db.read(() => ({ revision: latestRevision(db, tenants), count: countSessions(db, tenants) }));
