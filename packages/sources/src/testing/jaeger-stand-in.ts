import type { Handler } from './serve.ts';
import { byTrace, type FlatSpan, flatSpans, resourceSpans } from './spans.ts';

interface Options {
  /** The memory store fails a deeper search. */
  readonly maxTraces?: number;
  readonly maxTraceSize?: number;
  /** Elasticsearch storage: a tag's value is a pattern, and a search names an index for each day. */
  readonly elasticsearch?: boolean;
}

const nanos = (time: string | null): bigint => {
  const [, seconds, fraction] = /^(.*)\.(\d+)Z$/.exec(time ?? '') ?? [];
  return BigInt(Date.parse(`${seconds}Z`)) * 1_000_000n + BigInt(fraction.padEnd(9, '0'));
};

const failure = (httpCode: number, message: string) => [httpCode, { error: { httpCode, message } }] as const;

/** Jaeger 2 without the v1 search API. */
export function jaegerStandIn(lines: readonly string[], options: Options = {}): Handler {
  const { maxTraces = 100_000, maxTraceSize = Number.POSITIVE_INFINITY, elasticsearch } = options;
  const spans = flatSpans(lines);
  const traces = byTrace(spans);

  function cut(trace: FlatSpan[]): object[] {
    if (trace.length <= maxTraceSize) return resourceSpans(trace);
    const stringValue = `trace has more than ${maxTraceSize} spans, showing first ${maxTraceSize} spans only`;
    const warning = { key: '@jaeger@warnings', value: { arrayValue: { values: [{ stringValue }] } } };
    return resourceSpans(trace.slice(0, maxTraceSize), ({ otlp }) => ({
      ...otlp,
      attributes: [...otlp.attributes, warning],
    }));
  }

  const answer = (ids: string[]) =>
    ids.length === 0
      ? failure(404, 'No traces found')
      : ([200, { result: { resourceSpans: ids.flatMap((id) => cut(traces.get(id) ?? [])) } }] as const);

  return ({ path, query }) => {
    if (path === '/api/v3/services') return [200, { services: [...new Set(spans.map((span) => span.service))] }];
    if (path.startsWith('/api/v3/traces/')) return answer([path.slice(15)].filter((id) => traces.has(id)));
    if (path !== '/api/v3/traces') return [404, '404 page not found'];
    const [from, to] = [nanos(query.get('query.start_time_min')), nanos(query.get('query.start_time_max'))];
    const depth = Number(query.get('query.num_traces') ?? 100);
    if (depth > maxTraces) return failure(500, 'search depth must be greater than 0 and less than max traces');
    if (elasticsearch && to - from > 100n * 86_400n * 10n ** 9n) return failure(500, 'An HTTP line is too long');
    let tests: ((span: FlatSpan) => boolean)[];
    try {
      tests = Object.entries<string>(JSON.parse(query.get('query.attributes') ?? '{}')).map(([key, value]) => {
        const pattern = elasticsearch ? new RegExp(`^(?:${value})$`, 's') : null;
        return (span) =>
          [span.attributes, span.resource].some(
            (tags) => key in tags && (pattern?.test(String(tags[key])) ?? tags[key] === value),
          );
      });
    } catch {
      return failure(500, 'all shards failed [type=search_phase_execution_exception]');
    }
    const found = spans
      .filter((span) => span.service === query.get('query.service_name') && span.start >= from && span.start <= to)
      .filter((span) => tests.every((matches) => matches(span)));
    return answer([...new Set(found.map((span) => span.traceId))].slice(-depth));
  };
}
