import type { Period } from '../contract/backend.ts';
import type { Query } from './cluster.ts';

export const allOf = (...filter: readonly Query[]): Query => ({ bool: { filter } });
export const noneOf = (...must_not: readonly Query[]): Query => ({ bool: { must_not } });
export const anyOf = (...should: readonly Query[]): Query =>
  should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };
export const exists = (field: string): Query => ({ exists: { field } });
export const inIndices = (indices: readonly string[]): Query => ({ terms: { _index: indices } });

/** Numbers work on a `date` and on the `long` that dynamic mapping makes of epoch milliseconds. ISO text fails there. */
export const during = (field: string, { from, to }: Period): Query => ({
  range: { [field]: { gte: from, lt: to, format: 'epoch_millis' } },
});

/** Dynamic mapping analyses a string's own field, and keeps the exact value in `.keyword`. */
export const oneOf = (field: string, values: readonly string[]): Query =>
  anyOf({ terms: { [field]: values } }, { terms: { [`${field}.keyword`]: values } });

export const startsWith = (field: string, prefix: string): Query =>
  anyOf({ prefix: { [field]: prefix } }, { prefix: { [`${field}.keyword`]: prefix } });

export const endsWith = (field: string, end: string): Query =>
  anyOf({ wildcard: { [field]: `*${end}` } }, { wildcard: { [`${field}.keyword`]: `*${end}` } });

/** On a keyword this is equality. On text, where `.keyword` is absent or ignores long values, it can match more. */
export const holds = (field: string, value: string): Query => ({
  match_phrase: { [field]: { query: value, zero_terms_query: 'all' } },
});
