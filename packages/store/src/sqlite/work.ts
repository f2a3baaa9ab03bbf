import { fromColumn, toColumn } from '../codec.ts';
import type { Mark, WorkAddress, WorkDocument, WorkStore } from '../store.ts';
import type { Connection } from './connection.ts';
import { allOf, among, inTenants, where } from './where.ts';

type WorkRow = Omit<WorkDocument, 'value'> & { readonly value: string };

const AT = 'kind = ? AND tenant = ? AND id = ?';
const columns = ({ kind, tenant, id }: WorkAddress): string[] => [kind, tenant, toColumn(id)];
const toDocument = (row: WorkRow): WorkDocument => ({ ...row, id: fromColumn(row.id), value: JSON.parse(row.value) });

function writeMarks(db: Connection, address: WorkAddress, marks: readonly Mark[], revision: number): void {
  db.run(`DELETE FROM work_marks WHERE ${AT}`, ...columns(address));
  for (const { key, field, value } of marks)
    db.run('REPLACE INTO work_marks VALUES (?, ?, ?, ?, ?, ?)', key, field, toColumn(value), ...columns(address));
  db.run('REPLACE INTO work_stamps VALUES (?, ?)', address.tenant, revision);
}

export function sqliteWork(db: Connection): WorkStore {
  const find = (address: WorkAddress): WorkRow | undefined =>
    db.get(`SELECT * FROM work WHERE ${AT}`, ...columns(address));
  const put = (address: WorkAddress, revision: number, value: unknown): unknown =>
    db.run('REPLACE INTO work VALUES (?, ?, ?, ?, ?)', ...columns(address), revision, JSON.stringify(value));
  return {
    async getWork(address) {
      const row = find(address);
      return row ? toDocument(row) : null;
    },
    getWorks: async (addresses) => db.read(() => addresses.flatMap((each) => find(each) ?? [])).map(toDocument),
    changeWorks: async (changes) =>
      db.write('durable', (revision) => {
        for (const { value, expected, ...address } of changes) {
          if ((find(address)?.version ?? null) !== expected) continue;
          if (value === undefined) db.run(`DELETE FROM work WHERE ${AT}`, ...columns(address));
          else put(address, revision, value);
        }
      }),
    async listWork(tenants, kind, { past, limit }) {
      const after = past ? [where('(tenant, id) > (?, ?)', past.tenant, toColumn(past.id))] : [];
      const { sql, parameters } = allOf([where('kind = ?', kind), inTenants(tenants), ...after]);
      return db
        .all<WorkRow>(`SELECT * FROM work WHERE ${sql} ORDER BY tenant, id LIMIT ?`, ...parameters, limit)
        .map(toDocument);
    },
    async usedKinds(tenant, kinds) {
      const { sql, parameters } = allOf([among('kind', kinds), inTenants([tenant])]);
      return db
        .all<{ kind: string }>(`SELECT DISTINCT kind FROM work WHERE ${sql}`, ...parameters)
        .map(({ kind }) => kind);
    },
    putWork: async (address, value, expected, marks) =>
      db.write('durable', (revision) => {
        if ((find(address)?.version ?? null) !== expected) return null;
        put(address, revision, value);
        if (marks) writeMarks(db, address, marks, revision);
        return revision;
      }),
    deleteWork: async (address, expected) =>
      db.write('durable', (revision) => {
        if (db.run(`DELETE FROM work WHERE ${AT} AND version = ?`, ...columns(address), expected) === 0) return false;
        if (db.get(`SELECT 1 FROM work_marks WHERE ${AT}`, ...columns(address))) writeMarks(db, address, [], revision);
        return true;
      }),
    async getMarks(tenants, keys) {
      const scope = inTenants(tenants);
      const sql = `SELECT DISTINCT key, field, value FROM work_marks
        WHERE key IN (SELECT value FROM json_each(?)) AND ${scope.sql} ORDER BY key, field, value`;
      const marks = db.all<Mark>(sql, JSON.stringify(keys), ...scope.parameters);
      return marks.map((mark) => ({ ...mark, value: fromColumn(mark.value) }));
    },
    async markStamp(tenants) {
      const { sql, parameters } = inTenants(tenants);
      return (
        db.get<{ n: number | null }>(`SELECT max(revision) AS n FROM work_stamps WHERE ${sql}`, ...parameters)?.n ?? 0
      );
    },
  };
}
