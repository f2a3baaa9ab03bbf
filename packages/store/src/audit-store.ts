import type { SessionAudit, Tombstone } from '@acs/model';
import type { RollupQuery, Tenants } from './store.ts';

export interface AuditEntry {
  readonly key: string;
  readonly audit: SessionAudit;
}

export type RemovedQuery = Omit<RollupQuery, 'filter'> & { readonly offset: number; readonly limit: number };

/** Part of the index: one rollup for each session, found by its `auditSpan`. */
export interface AuditStore {
  /** Every match, in no order, a batch at a time. */
  readAudit(tenants: Tenants, query: RollupQuery): AsyncIterable<readonly AuditEntry[]>;
  /**
   * The removed sessions whose span overlapped the period, latest removal first. A tombstone keeps the span of every
   * removal under its key, and a session that had no rollup lies in every period.
   */
  listRemoved(tenants: Tenants, query: RemovedQuery): Promise<{ items: Tombstone[]; total: number }>;
}
