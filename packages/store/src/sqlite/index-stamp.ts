import type { IndexStamp, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { inTenants } from './where.ts';

export function indexStamp(db: Connection, tenants: Tenants): IndexStamp {
  const scope = inTenants(tenants);
  const sql = `SELECT coalesce(max(revision), 0) AS revision, count(*) AS count FROM index_sessions WHERE ${scope.sql}`;
  return db.get<IndexStamp>(sql, ...scope.parameters) as IndexStamp;
}
