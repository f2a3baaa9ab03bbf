import type { CostEntry, CostStore } from '../audit-store.ts';
import { costSpanOf } from '../spans.ts';
import type { Analysis } from '../store.ts';
import type { Connection } from './connection.ts';
import { overlapping, readRollups, writeRollup } from './rollups.ts';

export function writeCost(db: Connection, session: number, { summary, cost }: Analysis): void {
  writeRollup(db, 'index_cost', session, cost && { span: costSpanOf(summary), rollup: cost });
}

export const sqliteCost = (db: Connection): CostStore => ({
  async *readCost(tenants, query) {
    for await (const batch of readRollups(db, 'index_cost', overlapping(db, tenants, query)))
      yield batch.map(({ key, rollup }): CostEntry => ({ key, cost: JSON.parse(rollup) }));
  },
});
