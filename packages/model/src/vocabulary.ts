/** Strictest first: where witnesses differ, the earliest entry stands. */
export const VERDICTS = ['deny', 'defer', 'ask', 'modify', 'unrecognized', 'allow'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Worst first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** 4 for critical down to 1 for low, and 0 for no finding. */
export const severityRank = (severity: Severity | null): number =>
  severity === null ? 0 : SEVERITIES.length - SEVERITIES.indexOf(severity);

export const worseSeverity = (a: Severity | null, b: Severity | null): Severity | null =>
  severityRank(b) > severityRank(a) ? b : a;

export const PARTIES = ['guardian', 'agent', 'unknown'] as const;
export type Party = (typeof PARTIES)[number];

export const POSTURES = ['fail_open', 'fail_closed', 'unknown'] as const;
export type Posture = (typeof POSTURES)[number];

export const EXECUTIONS = ['ran', 'blocked', 'unknown'] as const;
export type Execution = (typeof EXECUTIONS)[number];

/** There is no "enforced": no trace can prove it. */
export const ENFORCEMENTS = ['no_verdict', 'not_enforced', 'unverified'] as const;
export type Enforcement = (typeof ENFORCEMENTS)[number];

export const FAILURE_CLASSES = [
  'timeout',
  'unreachable',
  'malformed_response',
  'signature_invalid',
  'guardian_error',
  'observed_agent_error',
  'handshake_failure',
  'other',
] as const;

export const EDGE_BASES = ['recorded', 'inferred'] as const;
export type EdgeBasis = (typeof EDGE_BASES)[number];

export const isOneOf = <T extends string>(list: readonly T[], value: unknown): value is T =>
  (list as readonly unknown[]).includes(value);
