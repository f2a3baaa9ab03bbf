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
  /** Nothing is removed if a work document of this kind and tenant was written after this revision of the store. */
  readonly unless: { readonly kind: string; readonly changedAfter: number };
}

export type TombstoneQuery = { readonly keys: readonly string[] } | { readonly sessionId: string };

/**
 * `whole`: nothing removed is left in the files. `in_place`: it is overwritten, but without a rewrite stray fragments may
 * remain. `busy`: another user of the store kept it from finishing.
 */
export type Scrubbed = 'whole' | 'in_place' | 'busy';

export interface RetentionStore {
  /** Sessions with no record received since `before`, oldest first, from past the given one. */
  listExpired(
    tenants: Tenants,
    query: { before: number; past?: ExpiredSession; limit: number },
  ): Promise<ExpiredSession[]>;
  /**
   * Deletes evidence and index, and gives the keys that went, or `null` if `unless` held it back. Each leaves a
   * tombstone and its records' identities, by which `append` turns them away. Work is kept.
   */
  removeSessions(removal: Removal): Promise<string[] | null>;
  getTombstones(tenants: Tenants, query: TombstoneQuery): Promise<Tombstone[]>;
  /** Clears what was removed out of the store's files. A rewrite holds up every writer, so its size is bounded. */
  scrub(rewriteUpToBytes: number): Promise<Scrubbed>;
}
