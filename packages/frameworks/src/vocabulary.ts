import { type RuntimeRole, type SpanRecord, words } from '@acs/model';
import type { Fields } from './fields.ts';
import type { Transcript } from './transcript.ts';

export type Span = Pick<
  SpanRecord,
  'name' | 'attributes' | 'events' | 'scopeName' | 'parentSpanId' | 'failed' | 'logEvent'
>;

export type StepRole = Exclude<RuntimeRole, 'context'>;

/** What gives a span a role: one of some values under a key, or its name. */
export type Sign = { readonly role: StepRole } & (
  | { readonly key: string; readonly values: readonly string[] }
  | { readonly name: string; readonly match: 'whole' | 'start' | 'end' }
);

export type Fact = 'conversationId' | 'agent' | 'tool' | 'callId' | 'model' | 'responseId';
export type Amount = 'inputTokens' | 'outputTokens' | 'cachedTokens' | 'reasoningTokens' | 'dollars';

/** A span as a vocabulary's functions see it. */
export interface Seen {
  readonly span: Span;
  readonly fields: Fields;
}

/** One way of writing down what an agent did. Spans mix them, so each is tried on every span. */
export interface Vocabulary {
  readonly name: string;
  /** The beginnings of keys that make any span a runtime record. */
  readonly prefixes: readonly string[];
  /** Whole keys that do. */
  readonly keys?: readonly string[];
  readonly signs?: readonly Sign[];
  /** Whether it wrote a span that has none of its own keys and names. */
  readonly wrote?: (seen: Seen) => boolean;
  /** Stands whatever the signs say. */
  readonly overrule?: (seen: Seen) => 'handoff' | 'context' | null;
  /** The keys of each, best first. */
  readonly facts: { readonly [Name in Fact]?: readonly string[] };
  /** For what no key of `facts` states. */
  readonly fallback?: (fact: Fact, role: RuntimeRole | 'handoff' | null, seen: Seen) => string | null;
  readonly amounts?: { readonly [Name in Amount]?: readonly string[] };
  /** The keys of a tool span's arguments. */
  readonly arguments?: readonly string[];
  /** Keys and values that say a call went wrong, where its status may not. */
  readonly hasError?: (seen: Seen) => boolean;
  readonly readMessages?: (seen: Seen, transcript: Transcript) => void;
  /** The ids, names, kinds, models, versions and times beside the keys above. Any other text is content. */
  readonly harmless: readonly string[];
  /** The namespaces in which an ACS span too holds content, unless the key is harmless. */
  readonly namespaces: readonly string[];
}

export const below = (prefix: string, names: string): string[] => words(names).map((name) => `${prefix}.${name}`);
