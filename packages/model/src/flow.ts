/** Where something is sent. These are indexed, as keyed digests, so that sessions can be found by them. */
export const ADDRESS_KINDS = ['email', 'host', 'iban'] as const;
export type AddressKind = (typeof ADDRESS_KINDS)[number];

/** What is followed through a session's content. */
export const VALUE_KINDS = [...ADDRESS_KINDS, 'identifier', 'passage'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

/** How text came into a session. What a model wrote has none of these. */
export const INTAKE_ORIGINS = ['user', 'system', 'trigger', 'tool', 'retrieval', 'memory'] as const;
export type IntakeOrigin = (typeof INTAKE_ORIGINS)[number];

/** What leaves a session: a tool call's arguments, what a memory write stores, and a subagent's task. */
export const OUTLETS = ['arguments', 'stored', 'task'] as const;

/** `model` is what a model or an agent run wrote, which is neither intake nor outlet. */
export const VOICES = [...INTAKE_ORIGINS, 'model', ...OUTLETS] as const;
export type Voice = (typeof VOICES)[number];

/** Who speaks in the messages of a model call or an agent run. */
export const SPEAKERS = ['system', 'user', 'model'] as const;
export type Speaker = (typeof SPEAKERS)[number];

/**
 * Stands for a value, in the form in which it is compared, without giving it away. It is the kind, a hyphen and hex
 * digits, and is equal only within one tenant of one store.
 */
export type DigestOf = (kind: ValueKind, value: string) => string;

const ADDRESS_DIGEST = new RegExp(`^(${ADDRESS_KINDS.join('|')})-[\\da-f]{24}$`);

/** What the digest of an address, a host or an IBAN stands for; `null` for any other text. */
export const addressKindOf = (digest: string): AddressKind | null =>
  (ADDRESS_DIGEST.exec(digest)?.[1] as AddressKind | undefined) ?? null;

/** The values of one kind in one argument that have one source. It is inference from equal text, and holds no value. */
export interface Flow {
  readonly stepId: string;
  /** A dotted path, empty for the whole. Hostile text. A key that may itself be content is written `*`. */
  readonly argument: string;
  readonly kind: ValueKind;
  /** Both are `null` if no intake held the value before the agent used it. */
  readonly origin: IntakeOrigin | null;
  readonly from: string | null;
  /** The SHA-256 of the record that holds the argument and then, if there is a source, of the one that holds that. */
  readonly records: readonly string[];
  /** One for each value; none for passages. A report leaves them out. */
  readonly digests: readonly string[];
}

/** The values that a step was the first of its session to take in, for the outlets of subagents to be matched with. */
export interface Intake {
  readonly stepId: string;
  readonly origin: IntakeOrigin;
  readonly record: string;
  readonly digests: readonly string[];
}

/** Tool names and provenance sources, with `*` for any text. */
export interface DataFlowSettings {
  readonly outside: readonly string[];
  readonly trusted: readonly string[];
}
