import type { RuntimeFacts, RuntimeRole } from '@acs/model';
import type { StepState } from '../../steps/step-state.ts';
import type { Witness } from '../../witness/witness.ts';
import type { SpanNode } from './span-tree.ts';

export const KIND_OF_ROLE = {
  tool: 'toolCallRequest',
  model: 'modelCall',
  retrieval: 'knowledgeRetrieval',
  agent: 'agentRun',
} as const satisfies Record<Exclude<RuntimeRole, 'context'>, string>;

/** A tool call that a model's output asks for. */
export interface Call {
  readonly model: Activity;
  readonly id: string | null;
  readonly tool: string | null;
  /** The records that hold it, each with the step id that it would give the call. */
  readonly holders: { readonly witness: Witness; readonly stepId: string; readonly hasArguments: boolean }[];
  /** The span that it belongs to. */
  span: Activity | null;
  isAnswered: boolean;
}

/** One thing that a framework did. It becomes a step, or part of an ACS step. */
export interface Activity {
  readonly role: keyof typeof KIND_OF_ROLE;
  /** Innermost first. A tool that is known from messages only has none. */
  readonly nodes: readonly SpanNode[];
  /** Their records, and those of a model call that is an ACS span. */
  readonly witnesses: readonly Witness[];
  readonly traceId: string | null;
  /** Each is `NEVER` if it is not known. */
  readonly start: bigint;
  readonly end: bigint;
  /** A span that names none has its call's. */
  tool: string | null;
  readonly callId: string | null;
  readonly hasError: boolean;
  readonly isHandoff: boolean;
  position: number;
  /** The call that asked for it. */
  call: Call | null;
  /** Until steps are made, the ACS step that it is part of, if there is one. */
  step: StepState | null;
  join: NonNullable<RuntimeFacts['join']> | null;
}

export const hasSpan = ({ nodes }: Activity): boolean => nodes.length > 0;
export const isTool = ({ role }: Activity): boolean => role === 'tool';
export const isModel = ({ role }: Activity): boolean => role === 'model';

/** OpenTelemetry for JavaScript cuts a span's start to this, so spans in a row can seem to overlap by less. */
const MILLISECOND = 1_000_000n;

/** It comes after the other, and does not run beside it. */
export const follows = (later: Activity, earlier: Activity): boolean =>
  later.position > earlier.position && later.start + MILLISECOND > earlier.end;
