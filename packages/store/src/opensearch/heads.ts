import { range } from './search.ts';

export interface StoredTombstone {
  readonly idDigest: string;
  readonly removedAt: number;
  readonly lastReceivedAt: number;
  readonly maxAgeMs: number;
  readonly records: number;
  readonly first: number;
  readonly last: number;
}

/**
 * A session's one changing document, written only over the version that was read. A block is evidence once its head
 * names it, so one write both adds evidence and makes the session dirty, and one write removes a session.
 */
export interface Head {
  readonly key: string;
  readonly tenant: string;
  /** JSON. Gone once the session is removed. */
  readonly id?: string;
  readonly blocks: readonly string[];
  readonly recordCount: number;
  readonly receivedAt: number;
  readonly changedAt: number;
  readonly dirtySince: number | null;
  readonly notBefore: number;
  /** Of its analysis, unless that failed. */
  readonly rules?: string;
  /** Another holder has made it dirty, so it may be a session though it has no evidence. */
  readonly isTouched?: boolean;
  /** Set while it is no session. */
  readonly movedTo?: string | null;
  readonly tombstone?: StoredTombstone;
  /** Blocks that hold only the identities of removed records. */
  readonly removed: readonly string[];
  /** Its documents from before this revision are yet to be deleted. */
  readonly purgeBefore?: number;
}

export const emptyHead = (key: string, tenant: string): Head => ({
  ...{ key, tenant, blocks: [], removed: [] },
  ...{ recordCount: 0, receivedAt: 0, changedAt: 0, dirtySince: null, notBefore: 0 },
});

export const HAS_EVIDENCE = range('recordCount', { gt: 0 });
