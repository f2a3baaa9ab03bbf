import type { Evidence } from '@acs/model';
import type { Wanted } from './block.ts';
import type { DirtySession, Tenants } from './store.ts';

/*
 * Evidence is kept under the id that its record gives: a session's or, if it names none, its trace's. Whatever has such
 * an id is a *holder*. Records never move. The index says which session takes which of them, and that can change.
 */

/** Records by the beginnings of their SHA-256, written one after another: see `shortHashes`. */
export type RecordList = string;

export interface Share {
  /** A session's id, or a conversation's. */
  readonly to: string;
  /** Absent where it is all of them. */
  readonly records?: RecordList;
}

/** How a holder's records bear on which session others' belong to. Derived, like the rest of the index. */
export interface Ties {
  /** Where its records go, the largest share first. Empty if they stay. With no records, where those sent to it go on. */
  readonly shares: readonly Share[];
  /** The ids that some of its records went to before, and no longer do. */
  readonly former: readonly string[];
  /** The sessions that this was worked out from, each with a stamp of what was read of it. */
  readonly saw: readonly (readonly [id: string, stamp: string])[];
  /** The conversations that its records show to share a trace with an ACS session. */
  readonly conversations: readonly string[];
  /** The ids of the subagent sessions that its own records name. */
  readonly subagents: readonly string[];
}

export interface Holder {
  readonly key: string;
  readonly tenant: string;
  readonly id: string;
  /** Of its own. A conversation has none. */
  readonly recordCount: number;
  /** Unix milliseconds at which the latest of them was received. */
  readonly receivedAt: number;
  readonly ties: Ties | null;
  readonly isDirty: boolean;
  /** Set while it is no session: the key that its address leads to, or `null` for none. */
  readonly movedTo?: string | null;
}

/** Of a session that is not simply its own holder's evidence. */
export interface Members {
  /** The records that were analysed, by holder. A later analysis keeps their order and adds at the end. */
  readonly runs: readonly (readonly [key: string, records: RecordList])[];
  /** The keys of the other sessions that its records have been in or would have been, holders among them. */
  readonly absorbed: readonly string[];
  /** Records that it once had, and that later ones showed to be another session's. */
  readonly departed?: number;
}

export interface TiesEntry {
  readonly session: DirtySession;
  readonly ties: Ties;
  /** What `findHolders` finds it by, beside its shares and former ones. */
  readonly tags: readonly string[];
}

export interface Touched extends DirtySession {
  /** Its `changedAt` before; `null` if it is new. */
  readonly was: number | null;
}

/** What a kind of store does for `withMembers`. */
export interface MemberIndex {
  /** Those that exist, in no order. */
  readHolders(tenants: Tenants, keys: readonly string[]): Promise<Holder[]>;
  /** For each of these removed holders that was no session, where its address led. */
  formerAddresses(tenants: Tenants, keys: readonly string[]): Promise<Map<string, string>>;
  /** By tag. It finds all that `writeTies` has acknowledged. */
  findHolders(tenant: string, tags: readonly string[]): Promise<Map<string, Holder[]>>;
  /** An entry is dropped unless its `changedAt` is later than that of the stored ties. */
  writeTies(entries: readonly TiesEntry[]): Promise<void>;
  /** Makes holders dirty, and makes those that are not there. */
  touch(tenant: string, ids: readonly string[]): Promise<Touched[]>;
  /** By key, as of each one's latest analysis. */
  membersOf(tenants: Tenants, keys: readonly string[]): Promise<Map<string, Members>>;
  /** One holder's records in order of arrival, a block at a time. It ends with the number that it should have. */
  readOwn(tenants: Tenants, key: string, wanted?: Wanted): AsyncGenerator<readonly Evidence[], number>;
}

/** A holder that gives a session records, all or those listed. A conversation that leads to it gives none itself. */
export interface Giver extends Pick<Share, 'records'> {
  readonly holder: Holder;
}

export interface MemberStore extends MemberIndex {
  /** By session id, as the ties stand now, which its analysis may not have caught up with. */
  giversTo(tenant: string, ids: readonly string[]): Promise<Map<string, Giver[]>>;
  /**
   * All of a session's evidence, a block at a time: what it took from other holders, and its own. It only grows at its
   * end, unless records leave it. Fails if any is damaged.
   */
  readEvidence(tenants: Tenants, key: string): AsyncIterable<readonly Evidence[]>;
  /** Of a session. Fails if one of them is damaged. One whose stored hash is damaged is not found. */
  readRecords(tenants: Tenants, key: string, sha256s: readonly string[]): Promise<Evidence[]>;
  /** One holder's own records, less what is damaged. It ends with the number that there should have been. */
  readIntact(tenants: Tenants, key: string): AsyncGenerator<readonly Evidence[], number>;
  /** For each of the keys whose session was absorbed, the key of the session that it is in now. */
  follow(tenants: Tenants, keys: readonly string[]): Promise<Map<string, string>>;
  /**
   * For each session, absorbed or not, the keys of the others that have records of a trace which has left it in whole or
   * in part. It goes by the ties, so one may await its analysis or turn out to have no step.
   */
  heirsOf(tenant: string, keys: readonly string[]): Promise<Map<string, string[]>>;
}
