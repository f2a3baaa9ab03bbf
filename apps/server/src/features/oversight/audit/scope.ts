import { DEMO_TENANT, type Filter } from '@acs/model';
import type { RollupQuery, Store, Tenants } from '@acs/store';
import type { AuditPeriod, AuditReport } from '@acs/view';
import { narrowed, rangeOf } from '../../../platform/http/search.ts';
import type { AuditQuery } from './schemas.ts';

/** What one audit covers. */
export interface Scope extends Pick<AuditReport, 'agent' | 'data' | 'otherData'> {
  readonly tenants: Tenants;
  readonly period: AuditPeriod;
  /** The sessions of its sort of data, whatever their agent. */
  readonly sort: Filter;
  readonly query: RollupQuery;
}

const DEMO: Filter = { op: 'term', field: 'tenant', value: DEMO_TENANT };
const REAL: Filter = { op: 'not', of: DEMO };

/** Unless asked for, the demo is audited only while there is nothing else. */
export async function scopeOf(store: Store, tenants: Tenants, asked: AuditQuery, now: number): Promise<Scope> {
  const period = rangeOf(asked, now);
  const demo = await store.countSessions(tenants, DEMO);
  const real = (await store.countSessions(tenants)) - demo;
  const data = asked.data ?? (demo > 0 && real === 0 ? 'demo' : 'real');
  const sort = data === 'demo' ? DEMO : REAL;
  const agent = asked.agent || null;
  const filter = agent === null ? sort : narrowed(sort, { op: 'term', field: 'agent', value: agent });
  const otherData = (data === 'demo' ? real : demo) > 0;
  return { tenants, period, agent, data, otherData, sort, query: { filter, ...period } };
}
