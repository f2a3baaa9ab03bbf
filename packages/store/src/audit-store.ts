import type { CostRollup, SessionAudit, Tombstone } from '@acs/model';
import type { RollupQuery, Tenants } from './store.ts';

export interface AuditEntry {
  readonly key: string;
  readonly audit: SessionAudit;
}

export type RemovedQuery = Omit<RollupQuery, 'filter'> & { readonly offset: number; readonly limit: number };

export interface AuditQuery extends RollupQuery {
  /** A revision that `auditRevision` gave. */
  readonly asOf: number;
}

/** A session as it stood at an earlier revision. */
export interface EarlierSession {
  readonly key: string;
  readonly tenant: string;
  /** When it came to stand so. */
  readonly revision: number;
  /** Evidence only grows at its end, so it was its first so many records. */
  readonly records: number;
}

/**
 * Part of the index: one rollup for each session, found by its `auditSpan`. Only the latest is kept, but the store
 * remembers how many records each earlier one covered, so that it can be made again. A rebuild adds nothing to that.
 */
export interface AuditStore {
  /** Every analysis up to it is stored, and every analysis to come will have a later one. */
  auditRevision(tenants: Tenants): Promise<number>;
  /** Every match whose rollup has covered the same records since `asOf`, in no order, a batch at a time. */
  readAudit(tenants: Tenants, query: AuditQuery): AsyncIterable<readonly AuditEntry[]>;
  /** The other sessions that matched at `asOf`. One that grows meanwhile can come from both, so call this second. */
  listGrown(tenants: Tenants, query: AuditQuery): Promise<EarlierSession[]>;
  /** How many of the present matches are new or have grown since `asOf`. */
  countNewer(tenants: Tenants, query: AuditQuery): Promise<number>;
  /**
   * The removed sessions whose span overlapped the period, latest removal first. A tombstone keeps the span of every
   * removal under its key, and a session that had no rollup lies in every period. `runtime` counts those whose
   * latest loss was of runtime records alone.
   */
  listRemoved(tenants: Tenants, query: RemovedQuery): Promise<{ items: Tombstone[]; total: number; runtime: number }>;
}

export interface CostEntry {
  readonly key: string;
  readonly cost: CostRollup;
}

/** Part of the index: one rollup for each session, found by the session's start. */
export interface CostStore {
  /** Every match, in no order, a batch at a time. */
  readCost(tenants: Tenants, query: RollupQuery): AsyncIterable<readonly CostEntry[]>;
}
