import { type AskedCall, type RuntimeRole, type SpanRecord, words } from '@acs/model';
import type { Dialogue } from './dialogue.ts';
import type { Fields } from './fields.ts';
import type { Transcript } from './transcript.ts';

export type Span = Pick<
  SpanRecord,
  'name' | 'attributes' | 'events' | 'scopeName' | 'parentSpanId' | 'calls' | 'endTime' | 'failed' | 'logEvent'
>;

type StepRole = Exclude<RuntimeRole, 'context'>;

/** A `handoffTool` is a handoff that a model asks for by the span's tool name. A `handoff` has no such name. */
export type Role = RuntimeRole | 'handoff' | 'handoffTool';

/** What gives a span a role: one of some values under a key, or its name. */
export type Sign = { readonly role: StepRole } & (
  | { readonly key: string; readonly values: readonly string[] }
  | { readonly name: string; readonly match: 'whole' | 'start' | 'end' }
);

export const FACTS = ['conversationId', 'agent', 'tool', 'callId', 'model', 'responseId'] as const;
export type Fact = (typeof FACTS)[number];
export type Amount = 'inputTokens' | 'outputTokens' | 'cachedTokens' | 'reasoningTokens' | 'dollars';

/** A span as a vocabulary's functions see it. */
export interface Seen {
  readonly span: Span;
  readonly fields: Fields;
}

/** Where a tool's span holds something: under keys, or in events, each with its key. */
interface Places {
  readonly keys?: readonly string[];
  readonly events?: ReadonlyMap<string, string>;
}

/** One way of writing down what an agent did. Spans mix them, so each is tried on every span. */
export interface Vocabulary {
  readonly name: string;
  /** The beginnings of keys that make any span a runtime record. The first is its own, and names the span. */
  readonly prefixes: readonly string[];
  /** Whole keys that do. */
  readonly keys?: readonly string[];
  readonly signs?: readonly Sign[];
  /** Whether it wrote a span that has none of its own keys and names. */
  readonly wrote?: (seen: Seen) => boolean;
  /** Stands whatever the signs say. */
  readonly overrule?: (seen: Seen) => Role | null;
  /** The keys of each, best first. */
  readonly facts: { readonly [Name in Fact]?: readonly string[] };
  /** For what no key of `facts` states. */
  readonly fallback?: (fact: Fact, role: Role | null, seen: Seen) => string | null;
  readonly amounts?: { readonly [Name in Amount]?: readonly string[] };
  /** Whether an agent's span states all that the agent has used since it was made. */
  readonly keepsRunningTotal?: (seen: Seen) => boolean;
  readonly arguments?: Places;
  readonly result?: Places;
  /** What it writes in place of content or of a fact that it does not have. No real one could be spelt so. */
  readonly placeholders?: readonly string[];
  /** The same for a call's id alone: a tool or an agent may have this name. */
  readonly noCallId?: string;
  /** What says that a call went wrong, where its status may not. Without a value, any does. */
  readonly errors?: readonly { readonly key: string; readonly value?: string }[];
  /** The keys of ids and names that only its functions read. */
  readonly alsoReads?: readonly string[];
  readonly readMessages?: (seen: Seen, transcript: Transcript) => void;
  /** The texts that its lists of messages do not hold, such as instructions, events and a bare prompt. */
  readonly readTexts?: (seen: Seen, dialogue: Dialogue) => void;
  /** The keys of all that a model call or a run was given and gave back. They are read where no messages are. */
  readonly values?: { readonly input: string; readonly output: string };
  /** The keys of what a retrieval returned, best first. */
  readonly documents?: readonly string[];
  /** Corrects what its messages ask for, such as an id that no other record of the call will have. */
  readonly amendCalls?: <Call extends AskedCall>(calls: readonly Call[], seen: Seen) => readonly Call[];
  /** The ids, names, kinds, models, versions and times beside the keys above. Any other text is content. */
  readonly harmless: readonly string[];
  /** The namespaces in which an ACS span too holds content, unless the key is harmless. */
  readonly namespaces: readonly string[];
  /** Field patterns that are content in any record and at any depth, figures included. */
  readonly content?: readonly string[];
}

export const below = (prefix: string, names: string): string[] => words(names).map((name) => `${prefix}.${name}`);
