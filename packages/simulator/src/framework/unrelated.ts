import { DEFAULT_TIME } from '../wire/facts.ts';
import { type SpanOptions, span, type WireSpan } from '../wire/otlp.ts';

const HTTP = { name: 'GET /orders', attributes: { 'http.request.method': 'GET', 'http.response.status_code': 200 } };
const DATABASE = { name: 'SELECT orders', attributes: { 'db.system.name': 'postgresql' } };

/** HTTP and database spans in turn, a millisecond apart, that have nothing to do with an agent. */
export const unrelatedSpans = (
  count: number,
  { at = DEFAULT_TIME, ...place }: Pick<SpanOptions, 'at' | 'service' | 'parent'> = {},
): WireSpan[] =>
  Array.from({ length: count }, (_, index) =>
    span({ service: 'shop', ...place, ...(index % 2 === 0 ? HTTP : DATABASE), at: at + index, durationMs: 1 }),
  );
