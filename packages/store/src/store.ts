import type {
  Evidence,
  Filter,
  Origin,
  QueueItem,
  SessionOutline,
  SessionPage,
  SessionSummary,
  Term,
} from '@acs/model';

/** The tenants that a caller may see. Whatever lies outside them does not exist for that call. */
export type Tenants = readonly string[] | 'all';

export interface NewRecord {
  readonly sessionId: string;
  /** Hex keyed digest of the content before withholding. A session holds each identity once. */
  readonly identity: string;
  readonly sha256: string;
  /** One line of well-formed JSON text. */
  readonly body: string;
  readonly line: number | null;
}

export interface Delivery {
  readonly tenant: string;
  readonly origin: Origin;
  readonly receivedAt: number;
  readonly records: readonly NewRecord[];
}

/** Append-only. */
export interface EvidenceStore {
  /** The secret behind record identities, made once with the store. */
  identityKey(): Promise<Uint8Array>;
  /** Resolves, with the number of records that were new, once they are on disk and their sessions are dirty. */
  append(delivery: Delivery): Promise<number>;
  /** All of a session's evidence in order of arrival, a block at a time. */
  readEvidence(tenants: Tenants, key: string): AsyncIterable<readonly Evidence[]>;
  readRecords(tenants: Tenants, key: string, sha256s: readonly string[]): Promise<Evidence[]>;
  removeTenant(tenant: string): Promise<void>;
}

export interface DirtySession {
  readonly key: string;
  readonly id: string;
  readonly recordCount: number;
  /** The store's revision at the session's latest change. */
  readonly changedAt: number;
}

export type DirtyQuery = { readonly limit: number } & (
  | { /** Sessions whose wait is over at this time. */ readonly dueAt: number }
  | { /** Sessions that were already dirty at this revision, whatever their wait. */ readonly dirtyAt: number }
);

export interface Analysis {
  readonly summary: SessionSummary;
  readonly outline: SessionOutline;
  readonly terms: readonly Term[];
  /** The session as opaque text, cut so that most parts stay the same while it grows. */
  readonly parts: readonly string[];
}

export type IndexEntry = {
  /** As `dirtySessions` gave it before the evidence was read. */
  readonly session: DirtySession;
  /** Unix milliseconds before which the session is not due again. */
  readonly notBefore: number;
} & ({ readonly analysis: Analysis } | { readonly error: string });

export interface IndexedSession {
  readonly item: QueueItem;
  /** `null` while no analysis of it has succeeded. */
  readonly outline: SessionOutline | null;
}

export interface SessionQuery {
  readonly filter?: Filter;
  readonly limit: number;
  readonly cursor?: string;
}

/** Derived from evidence, and rebuilt from it at any time. */
export interface IndexStore {
  /** Grows with every write. */
  revision(): Promise<number>;
  /** Makes dirty every session that lacks a good analysis by this version of the rules. */
  requireRules(version: string): Promise<void>;
  /** Longest waiting first. */
  dirtySessions(query: DirtyQuery): Promise<DirtySession[]>;
  /**
   * A session stays dirty if evidence arrived after its `changedAt`, and an entry older than the stored one is dropped.
   * An error leaves the last good analysis in place.
   */
  writeIndex(rulesVersion: string, entries: readonly IndexEntry[]): Promise<void>;
  /** Worst first, then newest first. Sessions whose analysis failed lead, since they may hide anything. */
  listSessions(tenants: Tenants, query: SessionQuery): Promise<SessionPage>;
  getSessions(tenants: Tenants, keys: readonly string[]): Promise<IndexedSession[]>;
  /** The item and the parts are of one revision. */
  readParts(tenants: Tenants, key: string): Promise<{ item: QueueItem; parts: Iterable<string> } | null>;
}

export interface WorkAddress {
  readonly tenant: string;
  /** What sort of document it is, such as `source` or `view`. */
  readonly kind: string;
  readonly id: string;
}

export interface WorkDocument extends WorkAddress {
  /** Any JSON value. Whoever reads it checks its shape. */
  readonly value: unknown;
  readonly version: number;
}

/** What people and sources made, as opposed to what follows from evidence. No rebuild touches it. */
export interface WorkStore {
  getWork(address: WorkAddress): Promise<WorkDocument | null>;
  /** By tenant, then id. */
  listWork(tenants: Tenants, kind: string): Promise<WorkDocument[]>;
  /**
   * Writes durably if the stored version is `expected` (`null`: there is none) and gives the new version. Otherwise it
   * writes nothing and gives `null`.
   */
  putWork(address: WorkAddress, value: unknown, expected: number | null): Promise<number | null>;
  deleteWork(address: WorkAddress): Promise<void>;
}

export interface Store extends EvidenceStore, IndexStore, WorkStore {
  close(): Promise<void>;
}
