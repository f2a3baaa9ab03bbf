import { isObject } from '../json/value.ts';
import { EMPTY_ARRAY, SCALAR } from '../refusal/mistakes.ts';
import { decisionEvent } from './decision-trace.ts';
import { elasticEvent, elasticSpan } from './elastic.ts';
import { jaegerReply, jaegerSpan, jaegerTrace } from './jaeger.ts';
import { ocsf } from './ocsf.ts';
import { opensearchSpan } from './opensearch-span.ts';
import { otlpLog, otlpLogs } from './otlp-logs.ts';
import { otlpSpan, otlpTraces, wrappedOtlpTraces } from './otlp-traces.ts';
import { errorReply, multiSearchReply, searchHit, searchReply } from './search-reply.ts';
import { splunkExport } from './splunk.ts';
import { type Container, type Dialect, type Found, NO_CONTEXT } from './wire-format.ts';

/** The first match wins. Records come before wrappers, so that no stray field can turn a record into an empty batch. */
export const DIALECTS: readonly Dialect[] = [
  decisionEvent,
  otlpSpan,
  ocsf,
  jaegerSpan,
  opensearchSpan,
  elasticSpan,
  elasticEvent,
  otlpLog,
];

const CONTAINERS: readonly Container[] = [
  otlpTraces,
  otlpLogs,
  wrappedOtlpTraces,
  jaegerTrace,
  searchReply,
  searchHit,
  multiSearchReply,
  splunkExport,
  jaegerReply,
  errorReply,
];

/** What one JSON value holds, one level down. */
export function detect(json: unknown): Iterable<Found> {
  if (Array.isArray(json)) {
    return json.length > 0
      ? json.map((value) => ({ type: 'value', value }))
      : [{ type: 'rejected', reason: EMPTY_ARRAY }];
  }
  if (!isObject(json)) return [{ type: 'rejected', reason: SCALAR }];
  const dialect = DIALECTS.find(({ matches }) => matches(json));
  if (dialect) return [{ type: 'record', dialect, record: json, context: NO_CONTEXT }];
  const container = CONTAINERS.find(({ matches }) => matches(json));
  return container?.open(json) ?? [{ type: 'skipped', reason: 'JSON objects in no known trace or event format' }];
}
