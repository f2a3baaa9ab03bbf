import type { CallUsage } from '@acs/model';
import type { Fields } from './base/fields.ts';
import type { Amount } from './base/vocabulary.ts';
import { USAGE_PREFIX } from './vocabularies/otel-genai.ts';
import { VOCABULARIES } from './vocabularies.ts';

const keysOf = (amount: Amount): readonly string[] => VOCABULARIES.flatMap(({ amounts }) => amounts?.[amount] ?? []);

const INPUT = keysOf('inputTokens');
const OUTPUT = keysOf('outputTokens');
const CACHED = keysOf('cachedTokens');
const REASONING = keysOf('reasoningTokens');
const DOLLARS = keysOf('dollars');

/** Some backends hand every attribute back as text. */
function asCount(value: unknown): bigint | null {
  if (typeof value === 'string') return /^\d{1,100}$/.test(value) ? BigInt(value) : null;
  const isWhole = typeof value === 'bigint' || (typeof value === 'number' && Number.isInteger(value));
  return isWhole && value >= 0 ? BigInt(value) : null;
}

function asMicroUsd(value: unknown): bigint | null {
  const dollars = typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : -1;
  return dollars >= 0 ? asCount(Math.round(dollars * 1e6)) : null;
}

/** Under the first key that has one, the largest. */
function amountOf(fields: Fields, keys: readonly string[], read = asCount): string | null {
  for (const key of keys) {
    let most = -1n;
    for (const value of fields.values(key)) {
      const amount = read(value);
      if (amount !== null && amount > most) most = amount;
    }
    if (most >= 0n) return most.toString();
  }
  return null;
}

/** A model call that states no amount, or none that can be read, still used something: it makes a sum a lower bound. */
export function usageOf(fields: Fields, isCall: boolean, responseId: string | null): CallUsage | null {
  const inputTokens = amountOf(fields, INPUT);
  const outputTokens = amountOf(fields, OUTPUT);
  const costMicroUsd = amountOf(fields, DOLLARS, asMicroUsd);
  const isStated = (inputTokens ?? outputTokens ?? costMicroUsd) !== null;
  if (!isCall && !isStated && !fields.attributes.some(({ key }) => key.startsWith(USAGE_PREFIX))) return null;
  const cachedTokens = amountOf(fields, CACHED);
  const reasoningTokens = amountOf(fields, REASONING);
  return {
    inputTokens,
    outputTokens,
    costMicroUsd,
    ...(cachedTokens !== null && { cachedTokens }),
    ...(reasoningTokens !== null && { reasoningTokens }),
    ...(Number(fields.text('http.request.resend_count')) > 0 && { retry: true }),
    ...(responseId !== null && { responseId }),
  };
}
