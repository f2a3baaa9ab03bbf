import { DEFAULT_DECISION_TRACES, type DecisionTraceSettings } from './capture.ts';
import type { CallUsage } from './cost.ts';
import type { DataFlowSettings } from './flow.ts';
import type { Sentence } from './sentence.ts';
import type { EdgeBasis } from './vocabulary.ts';

/** The first that fits a span is its role. A `context` span is evidence, and no step. */
export const RUNTIME_ROLES = ['tool', 'model', 'retrieval', 'agent', 'context'] as const;
export type RuntimeRole = (typeof RUNTIME_ROLES)[number];

/** A tool call as a message tells of it: asked for in a model's output, or replied to in its input. */
export interface MessageCall {
  readonly id: string | null;
  readonly tool: string | null;
}

export interface AskedCall extends MessageCall {
  readonly hasArguments: boolean;
}

export interface Reply extends MessageCall {
  /** A message of the model follows it, so an earlier model call has seen it. */
  readonly isOld?: true;
}

/** A field that could not be read. It costs nothing but itself. */
export interface UnreadField {
  readonly field: string;
  readonly why: 'broken' | 'cut_off' | 'unknown_shape';
}

/** What a span or a log event says in any framework's vocabulary, in the same terms for all. It holds no content. */
export interface RuntimeReading {
  /** `null` on a log event, which is read as an event of its span. */
  readonly role: RuntimeRole | null;
  /** The console's own name for the vocabulary; `null` if it is none that the console knows. */
  readonly framework: string | null;
  readonly conversationId: string | null;
  readonly agent: string | null;
  readonly tool: string | null;
  readonly callId: string | null;
  readonly model: string | null;
  readonly isHandoff: boolean;
  /** By its status or by an exception. */
  readonly hasError: boolean;
  readonly hasArguments: boolean;
  readonly usage: CallUsage | null;
  /** Its usage includes that of its agent's earlier runs. */
  readonly isRunningTotal: boolean;
  /** In its output, in order. */
  readonly asked: readonly AskedCall[];
  /** In its input, in order, history included. */
  readonly replies: readonly Reply[];
  readonly unread: readonly UnreadField[];
}

/** What a record's content told, kept apart from it. */
export type KeptCalls = Pick<RuntimeReading, 'asked' | 'replies' | 'unread'> & { readonly isHandoff?: true };

/**
 * How a tool's run stands to the Guardian.
 *
 * - `asked`: it is one step with an ACS call
 * - `bypassed`: no ACS call, in a session that records its allows
 * - `unguarded`: no ACS call, and `runtime.unguarded` lists the tool
 * - `not_governed`: the session has no ACS record
 * - `unknown`: no ACS call, but allows may just go unrecorded, or nothing shows that the tool ran
 */
export const GUARD_STATES = ['asked', 'bypassed', 'unguarded', 'not_governed', 'unknown'] as const;
export type GuardState = (typeof GUARD_STATES)[number];

/** What a framework's trace says of a step, the weightiest first. Only the first is an alarm. */
export const RUN_MARKS = ['bypassed', 'unguarded', 'not_governed', 'messages_only', 'handoff', 'error'] as const;
export type RunMark = (typeof RUN_MARKS)[number];

/** What a framework's trace adds to a step. */
export interface RuntimeFacts {
  /** On a tool call. */
  readonly guard?: GuardState;
  /** How the run and the ACS call came to be one step, with the field or heuristic in the console's own words. */
  readonly join?: { readonly basis: EdgeBasis; readonly via: string };
  /** No span shows the tool: a model asked for it, and a later input does or does not hold a reply. */
  readonly messagesOnly?: 'answered' | 'unanswered';
  readonly hasError?: true;
  readonly isHandoff?: true;
  /** The SHA-256 of the record that holds a tool's arguments: its own, or that of the model call that asked for it. */
  readonly argumentsIn?: string;
  /** What could not be read of its records. */
  readonly unread?: readonly Sentence[];
}

/** All settings that the rules read. */
export interface RuleSettings {
  readonly decisionTraces: DecisionTraceSettings;
  /** `unguarded` holds tool names, with `*` for any text. */
  readonly runtime: { readonly unguarded: readonly string[] };
  readonly dataFlow: DataFlowSettings;
}

export const DEFAULT_RULE_SETTINGS: RuleSettings = {
  decisionTraces: DEFAULT_DECISION_TRACES,
  runtime: { unguarded: [] },
  dataFlow: { outside: [], trusted: [] },
};
