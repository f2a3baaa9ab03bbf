import type { Filter, StepFilter, StepGroup, Verdict } from '@acs/model';
import type { StartCounts, Tenants, ValueCounts, ValueQuery } from './store.ts';

/** The first heading of `StartCounts` that fits a session. */
export type Heading = Exclude<keyof StartCounts, 'start'>;

export interface MatchTime {
  /** Unix milliseconds. */
  readonly ms: number;
  readonly heading: Heading;
}

/** Part of the index: answers about the steps of the matching sessions. */
export interface StepStore {
  /**
   * For each match, the earliest start of a step that meets one of the filter's wanted groups; those that ask for
   * more than a time come first. A match whose steps of that kind have no time is left out.
   */
  matchTimes(tenants: Tenants, filter: Filter): Promise<MatchTime[]>;
  /** As `countValues`, but a session counts only for the values of its steps that meet the group. */
  countStepValues(tenants: Tenants, query: ValueQuery, group: StepGroup): Promise<ValueCounts[]>;
  /** Every match, and perhaps more: no step is read to tell. */
  listCandidates(tenants: Tenants, filter: Filter): Promise<Candidate[]>;
  /** Leaves out sessions that are gone. One that has not changed since it was last read costs next to nothing. */
  readTrails(sessions: readonly Candidate[], where?: StepFilter): Promise<Trail[]>;
}

/** What a step did, without the rest of its terms. */
export interface TrailStep {
  /** Unix nanoseconds. */
  readonly time: bigint | null;
  readonly kind: string;
  /** The memory store, the subagent's session id or the tool. */
  readonly name: string | null;
  readonly verdict: Verdict | null;
  readonly denied: boolean;
  /** The `severityRank` of its worst finding that is not muted. */
  readonly severity: number;
}

export interface Trail {
  readonly key: string;
  /** In the session's order. */
  readonly steps: readonly TrailStep[];
  /** The places of the steps that meet `where`. */
  readonly matches: readonly number[];
}

export interface Candidate {
  readonly key: string;
  readonly tenant: string;
  readonly revision: number;
  /** The earliest of its steps' starts. */
  readonly firstMs: number | null;
  readonly heading: Heading;
}

interface StoredSteps {
  readonly key: string;
  readonly revision: number;
  /** As `stepTable` wrote it; `null` if an earlier release made the analysis. */
  readonly json: string | null;
  readonly hasFailed: boolean;
}

/** All that a kind of store must do for `withStepSearch`. Its filters hold no `step`. */
export interface StepIndex {
  candidates(tenants: Tenants, filter: Filter): Promise<Candidate[]>;
  /** Leaves out sessions that are gone. */
  readSteps(keys: readonly string[]): Promise<StoredSteps[]>;
}
