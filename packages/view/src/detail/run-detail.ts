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
  /** Whose record holds a tool's arguments: its own, or that of the model call that asked for it. */
  readonly argumentsIn: 'tool' | 'model' | null;
  /** The records that hold its messages, arguments and result. Of many, the first and the latest. */
  readonly records: Slice<string>;
  readonly tokens: readonly { readonly label: string; readonly count: string }[];
  readonly unread: Slice<Sentence>;
}

const TOKENS = [
  ['inputTokens', 'input'],
  ['outputTokens', 'output'],
  ['cachedTokens', 'cached'],
  ['reasoningTokens', 'reasoning'],
] as const;

const RECORDS = 30;

function recordsOf({ witnesses, runtimeFacts }: Step): Slice<string> {
  const own = witnesses.filter(({ framework }) => framework !== undefined);
  own.sort((a, b) => Number(BigInt(a.startTimeUnixNano ?? 0) - BigInt(b.startTimeUnixNano ?? 0)));
  const all = [...new Set([...own.map(({ record }) => record), runtimeFacts?.argumentsIn ?? []].flat())];
  return { items: all.toSpliced(1, Math.max(0, all.length - RECORDS)), total: all.length };
}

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
    argumentsIn: record === undefined ? null : inModelCall ? 'model' : 'tool',
    records: recordsOf(step),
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
