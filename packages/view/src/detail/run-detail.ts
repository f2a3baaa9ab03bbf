import type { GuardState, Quoted, RuntimeFacts, Sentence, Step } from '@acs/model';
import { quoteOrNull, type Slice, slice } from '@acs/text';
import { isRuntimeOnly, tokenCount } from '../words/run-marks.ts';

/** What a framework's trace says of a step. */
export interface RunDetail {
  readonly frameworks: readonly string[];
  /** No ACS record tells of the step. */
  readonly isAlone: boolean;
  readonly guard: GuardState | null;
  readonly join: NonNullable<RuntimeFacts['join']> | null;
  readonly callId: Quoted | null;
  /** The record that holds a tool's arguments, and whether that is the one of the model call that asked for it. */
  readonly arguments: { readonly record: string; readonly inModelCall: boolean } | null;
  readonly tokens: readonly { readonly label: string; readonly count: string }[];
  readonly unread: Slice<Sentence>;
}

const TOKENS = [
  ['inputTokens', 'input'],
  ['outputTokens', 'output'],
  ['cachedTokens', 'cached'],
  ['reasoningTokens', 'reasoning'],
] as const;

export function runDetail(step: Step): RunDetail | null {
  if (!step.runtime && !step.runtimeFacts) return null;
  const { guard = null, join = null, argumentsIn: record, messagesOnly, unread = [] } = step.runtimeFacts ?? {};
  const inModelCall = messagesOnly !== undefined || !step.witnesses.some((witness) => witness.record === record);
  return {
    frameworks: [...new Set(step.witnesses.flatMap(({ framework }) => framework ?? []))],
    isAlone: isRuntimeOnly(step),
    guard,
    join,
    callId: quoteOrNull(step.toolCallId),
    arguments: record === undefined ? null : { record, inModelCall },
    tokens: TOKENS.flatMap(([name, label]) => {
      const amount = step.usage?.[name];
      return amount ? { label, count: tokenCount(amount) } : [];
    }),
    unread: slice(unread, (each) => each, { offset: 0, limit: 10 }),
  };
}

/** Whether a tool's span is ground enough for saying that it ran. */
export function isClaimedRun(step: Step): boolean {
  const { join, hasError, messagesOnly } = step.runtimeFacts ?? {};
  const isBorneOut = join?.basis === 'recorded' && !hasError && !messagesOnly && !step.denied;
  return step.execution === 'ran' && (isRuntimeOnly(step) || isBorneOut);
}
