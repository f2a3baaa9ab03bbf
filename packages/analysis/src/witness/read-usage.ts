import { besideOf, type CallUsage, type DecisionRecord, type Value } from '@acs/model';
import { numberOf, valuesOf } from './attributes.ts';

export const USAGE_FIELDS = ['input_tokens', 'output_tokens', 'cost_micro_usd'] as const;

export const isCount = (value: Value): value is number | bigint =>
  (typeof value === 'bigint' || (typeof value === 'number' && Number.isInteger(value))) && value >= 0;

/** Where two reports of one amount differ, the larger stands: no witness can lower what another recorded. */
const larger = (a: string | null, b: string | null): string | null =>
  a === null || (b !== null && BigInt(b) > BigInt(a)) ? b : a;

const largest = (values: readonly Value[]): string | null =>
  values.filter(isCount).reduce<string | null>((most, value) => larger(most, BigInt(value).toString()), null);

export function eventUsage({ eventType, attributes, fields }: DecisionRecord): CallUsage | null {
  if (eventType !== 'usage.recorded') return null;
  const attempt = numberOf(attributes, 'attempt') ?? numberOf(fields, 'attempt') ?? 1;
  return {
    inputTokens: largest(valuesOf(attributes, 'input_tokens')),
    outputTokens: largest(valuesOf(attributes, 'output_tokens')),
    costMicroUsd: largest(valuesOf(attributes, 'cost_micro_usd')),
    ...(attempt > 1 && { retry: true }),
  };
}

/** Two reports of the same use, as one. */
export const mergeUsage = (a: CallUsage, b: CallUsage): CallUsage => ({
  ...b,
  ...a,
  inputTokens: larger(a.inputTokens, b.inputTokens),
  outputTokens: larger(a.outputTokens, b.outputTokens),
  costMicroUsd: larger(a.costMicroUsd, b.costMicroUsd),
  ...besideOf(a, b, larger),
});
