import type { Tombstone } from '@acs/model';
import type { Tenants } from './store.ts';

export interface ExpiredSession {
  readonly key: string;
  readonly tenant: string;
  readonly id: string;
  readonly recordCount: number;
  /** Unix milliseconds at which its latest new record was received. */
  readonly receivedAt: number;
}

export interface Removal {
  readonly tenant: string;
  readonly keys: readonly string[];
  /** Unix milliseconds. A session that has received a record within `maxAgeMs` of it is spared. */
  readonly at: number;
  readonly maxAgeMs: number;
  /**
   * The tenant's work that the removal was decided by, and its `workStamp` from before it was read. Once a change to it,
   * written with marks, is acknowledged or can be read, nothing more is removed.
   */
  readonly whileUnchanged?: { readonly kind: string; readonly stamp: string };
}

export type TombstoneQuery = { readonly keys: readonly string[] } | { readonly sessionId: string };

/**
 * `whole`: nothing removed is left in the files. `in_place`: it is overwritten, but without a rewrite stray fragments may
 * remain. `busy`: another user of the store kept it from finishing.
 */
export type Scrubbed = 'whole' | 'in_place' | 'busy';

/** The server answers nothing during a rewrite, so it leaves a larger store to the command. */
export const SERVING_REWRITE_BYTES: number = 128 << 20;

export interface RetentionStore {
  /** Stays the same while the store stays where it is. A copy has another, and so has a store that was restored. */
  place(): Promise<string>;
  /** Changes whenever a work document of this tenant and kind does. */
  workStamp(tenant: string, kind: string): Promise<string>;
  /** Sessions with no record received since `before`, oldest first, from past the given one. */
  listExpired(
    tenants: Tenants,
    query: { before: number; past?: ExpiredSession; limit: number },
  ): Promise<ExpiredSession[]>;
  /**
   * Deletes evidence and index, and gives the keys that went, or `null` if it is to be decided anew. Each leaves a
   * tombstone and its records' identities, by which `append` turns them away. Work is kept.
   */
  removeSessions(removal: Removal): Promise<string[] | null>;
  /** Deletes what deliveries that failed before this time have left behind. None of it was acknowledged. */
  removeLeftovers(before: number): Promise<void>;
  getTombstones(tenants: Tenants, query: TombstoneQuery): Promise<Tombstone[]>;
  /**
   * Clears what was removed out of the store's files. A rewrite holds up every writer, so its size is bounded. The store
   * knows when sessions went, but must be told of work that was written over in order to be rid of it.
   */
  scrub(rewriteUpToBytes: number, also?: 'overwritten_work'): Promise<Scrubbed>;
}
