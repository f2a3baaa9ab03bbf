import type { Attributes, CallUsage, DecisionRecord, Value } from '@acs/model';
import { numberOf, textOf, valuesOf } from './attributes.ts';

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

const PREFIX = 'gen_ai.usage.';

/** Some backends hand every attribute back as text. */
const spanCount = (attributes: Attributes, name: string): string | null =>
  largest(
    valuesOf(attributes, PREFIX + name).map((value) =>
      typeof value === 'string' && /^\d{1,100}$/.test(value) ? BigInt(value) : value,
    ),
  );

/** A model call that states no amount, or none that can be read, still used something: it makes a sum a lower bound. */
export function spanUsage(attributes: Attributes): CallUsage | null {
  const isCall = textOf(attributes, 'gen_ai.operation.name') === 'chat';
  if (!isCall && !attributes.some(({ key }) => key.startsWith(PREFIX))) return null;
  const dollars = numberOf(attributes, 'gen_ai.usage.cost');
  const amounts = {
    inputTokens: spanCount(attributes, 'input_tokens') ?? spanCount(attributes, 'prompt_tokens'),
    outputTokens: spanCount(attributes, 'output_tokens') ?? spanCount(attributes, 'completion_tokens'),
    costMicroUsd: dollars === null || dollars < 0 ? null : largest([Math.round(dollars * 1e6)]),
  };
  const responseId = textOf(attributes, 'gen_ai.response.id');
  const resends = numberOf(attributes, 'http.request.resend_count') ?? 0;
  return { ...amounts, ...(resends > 0 && { retry: true }), ...(responseId !== null && { responseId }) };
}

/** Two reports of the same use, as one. */
export const mergeUsage = (a: CallUsage, b: CallUsage): CallUsage => ({
  ...b,
  ...a,
  inputTokens: larger(a.inputTokens, b.inputTokens),
  outputTokens: larger(a.outputTokens, b.outputTokens),
  costMicroUsd: larger(a.costMicroUsd, b.costMicroUsd),
});
