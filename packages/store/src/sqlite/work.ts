import type { WorkAddress, WorkDocument, WorkStore } from '../store.ts';
import { fromColumn, toColumn } from './codec.ts';
import type { Connection } from './connection.ts';
import { inTenants } from './where.ts';

type WorkRow = Omit<WorkDocument, 'value'> & { readonly value: string };

const AT = 'kind = ? AND tenant = ? AND id = ?';
const columns = ({ kind, tenant, id }: WorkAddress): string[] => [kind, tenant, toColumn(id)];
const toDocument = (row: WorkRow): WorkDocument => ({ ...row, id: fromColumn(row.id), value: JSON.parse(row.value) });

export function sqliteWork(db: Connection): WorkStore {
  const find = (address: WorkAddress): WorkRow | undefined =>
    db.get(`SELECT * FROM work WHERE ${AT}`, ...columns(address));
  return {
    async getWork(address) {
      const row = find(address);
      return row ? toDocument(row) : null;
    },
    async listWork(tenants, kind) {
      const scope = inTenants(tenants);
      const sql = `SELECT * FROM work WHERE kind = ? AND ${scope.sql} ORDER BY tenant, id`;
      return db.all<WorkRow>(sql, kind, ...scope.parameters).map(toDocument);
    },
    putWork: async (address, value, expected) =>
      db.write('durable', (revision) => {
        if ((find(address)?.version ?? null) !== expected) return null;
        db.run('REPLACE INTO work VALUES (?, ?, ?, ?, ?)', ...columns(address), revision, JSON.stringify(value));
        return revision;
      }),
    async deleteWork(address) {
      db.write('durable', () => db.run(`DELETE FROM work WHERE ${AT}`, ...columns(address)));
    },
  };
}
