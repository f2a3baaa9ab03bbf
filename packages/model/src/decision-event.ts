/** What is read of a decision-trace event by name: from its attributes, or else from its top level. */
export const EVENT_FIELDS = [
  'actor',
  'principal_ref',
  'release_id',
  'classification',
  'capture_mode',
  'case_ref',
  'evidence_ref',
  'claim_code',
  'policy_id',
  'policy_version',
  'decision',
  'action_type',
  'resource_ref',
  'effect_status',
  'receipt_ref',
  'purpose',
  'state_version',
  'access_decision',
  'input_digest',
  'idempotency_key',
  'model_release',
  'template_release',
  'retriever_release',
  'tool_release',
  'access_policy',
  'retention_class',
  'review_seconds',
] as const;
export type EventField = (typeof EVENT_FIELDS)[number];

/** One content of a decision-trace event. Times are Unix nanoseconds, and all other text is hostile. */
export interface DecisionEvent {
  readonly type: string;
  readonly occurredAt: string | null;
  /** These three are absent unless stated, and `null` if what is stated is no time. */
  readonly recordedAt?: string | null;
  readonly validFrom?: string | null;
  readonly validUntil?: string | null;
  /** A list, an object or a repeated key reads as JSON text, so that it equals no plain value. */
  readonly values: { readonly [Field in EventField]?: string };
  /** Whether any decision that it states is a deny, however it is spelt. */
  readonly denies: boolean;
  readonly obligations: readonly string[];
  readonly keys: readonly string[];
  /** The keys inside the values of its attributes, each after the key above it and a dot. */
  readonly nestedKeys: readonly string[];
  /** On a `usage.recorded`, the counts that are absent or not whole numbers from zero up. */
  readonly badCounts: readonly string[];
}
