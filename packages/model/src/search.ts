/** What a session can be found by. `session` and `tenant` come from its identity, the rest from its analysis. */
export const SEARCH_FIELDS = [
  'session',
  'request',
  'trace',
  'agent',
  'tenant',
  'kind',
  'tool',
  'capability',
  'verdict',
  'finding',
  'failure',
  'posture',
  'policy',
  'rule',
  'reason',
  'origin',
  'source',
  'skill',
  'digest',
  'memory',
  'subagent',
] as const;
export type SearchField = (typeof SEARCH_FIELDS)[number];

export interface Term {
  readonly field: SearchField;
  readonly value: string;
}

/** Selects sessions. Each leaf holds for a session as a whole, so two leaves may be met by different steps. */
export type Filter =
  | { readonly op: 'and' | 'or'; readonly of: readonly Filter[] }
  | { readonly op: 'not'; readonly of: Filter }
  | ({ readonly op: 'term' } & Term)
  /** The session's worst finding, by `severityRank`, both ends included. */
  | { readonly op: 'severity'; readonly min: number; readonly max: number };
