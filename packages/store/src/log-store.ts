import type { Tenants } from './store.ts';

/** One entry of the access log. `text` is the entry; the rest repeats parts of it, for queries. */
export interface LogRow {
  readonly seq: number;
  readonly text: string;
  readonly signature: string;
  readonly at: number;
  readonly actor: string;
  readonly action: string;
  readonly tenants: Tenants;
  /** Sorted, each once. */
  readonly sessions: readonly string[];
}

export interface LogQuery {
  readonly actor?: string;
  readonly action?: string;
  /** Only rows that name one of these keys. */
  readonly sessions?: readonly string[];
  /** Unix milliseconds. `to` is left out. */
  readonly from?: number;
  readonly to?: number;
  readonly order: 'newest' | 'oldest';
  /** Only rows that come after this sequence number in that order. */
  readonly past?: number;
  readonly limit: number;
}

/** Create-only. Nothing here changes the store's revision, and removing a tenant leaves its rows. */
export interface LogStore {
  /**
   * Writes the rows durably and in order, up to the first whose sequence number is taken, and gives how many it wrote.
   * Writers that race for a number thus keep one chain.
   */
  appendLog(rows: readonly LogRow[]): Promise<number>;
  /** A row is there only for a caller who holds every tenant of it. */
  readLog(tenants: Tenants, query: LogQuery): Promise<LogRow[]>;
}
