import { DEMO_TENANT, type Filter } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import { z } from '@hono/zod-openapi';

const data = z.enum(['real', 'demo']);
export type DataSort = z.infer<typeof data>;

export const dataQuery = {
  data: data.optional().openapi({ description: 'By default `real`, unless there is only demo data' }),
};

export const dataReply = {
  data: data.openapi({ description: 'Demo data and real data are never counted together' }),
  otherData: z.boolean().openapi({ description: 'Whether there are sessions of the other sort' }),
};

export interface Sorted {
  readonly data: DataSort;
  readonly otherData: boolean;
  /** The sessions of that sort. */
  readonly sort: Filter;
}

const DEMO: Filter = { op: 'term', field: 'tenant', value: DEMO_TENANT };

/** Unless asked for, the demo is counted only while there is nothing else. */
export async function dataSortOf(store: Store, tenants: Tenants, asked: DataSort | undefined): Promise<Sorted> {
  const demo = await store.countSessions(tenants, DEMO);
  const real = (await store.countSessions(tenants)) - demo;
  const data = asked ?? (demo > 0 && real === 0 ? 'demo' : 'real');
  return data === 'demo'
    ? { data, otherData: real > 0, sort: DEMO }
    : { data, otherData: demo > 0, sort: { op: 'not', of: DEMO } };
}
