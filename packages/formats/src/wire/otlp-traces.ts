import { type SpanEvent, type SpanLink, words } from '@acs/model';
import { asCount, asList, asObject, asText, isObject, type JsonObject } from '../json/value.ts';
import { keyValues } from './otlp-value.ts';
import {
  attributeSpan,
  NOT_AN_ACS_SPAN,
  namedByAttribute,
  restoreArrays,
  spanIdFrom,
  statusOf,
  traceContext,
  traceIdFrom,
} from './span.ts';
import { timeFrom } from './time.ts';
import { holdsEvidence } from './unread.ts';
import { type Container, type Dialect, type Found, orSkipped } from './wire-format.ts';

const event = (json: JsonObject): SpanEvent =>
  namedByAttribute({
    name: asText(json.name) ?? '',
    time: timeFrom(json.timeUnixNano ?? json.time_unix_nano, 'ns'),
    attributes: restoreArrays(keyValues(json.attributes)),
    droppedAttributes: asCount(json.droppedAttributesCount ?? json.dropped_attributes_count),
  });

export const otlpLink = (json: JsonObject): SpanLink => ({
  traceId: traceIdFrom(json.traceId ?? json.trace_id),
  spanId: spanIdFrom(json.spanId ?? json.span_id),
  attributes: restoreArrays(keyValues(json.attributes)),
});

export const otlpSpan: Dialect = {
  name: 'otlp-span',
  skipReason: NOT_AN_ACS_SPAN,
  reads: new Set(
    words(`
    name traceId trace_id spanId span_id parentSpanId parent_span_id startTimeUnixNano start_time_unix_nano endTimeUnixNano
    end_time_unix_nano attributes resource status events links kind flags`),
  ),
  matches: (json) =>
    'startTimeUnixNano' in json ||
    'start_time_unix_nano' in json ||
    (Array.isArray(json.attributes) && ('name' in json || 'spanId' in json)),
  decode: (span, { resource, scope }) =>
    attributeSpan({
      name: asText(span.name) ?? '',
      traceId: traceIdFrom(span.traceId ?? span.trace_id),
      spanId: spanIdFrom(span.spanId ?? span.span_id),
      parentSpanId: spanIdFrom(span.parentSpanId ?? span.parent_span_id),
      time: timeFrom(span.startTimeUnixNano ?? span.start_time_unix_nano, 'ns'),
      endTime: timeFrom(span.endTimeUnixNano ?? span.end_time_unix_nano, 'ns'),
      attributes: restoreArrays(keyValues(span.attributes)),
      resource: keyValues(asObject(resource ?? span.resource).attributes),
      scopeName: asText(asObject(scope).name),
      statusMessage: asText(asObject(span.status).message),
      events: asList(span.events).filter(isObject).map(event),
      links: asList(span.links).filter(isObject).map(otlpLink),
      droppedAttributes: asCount(span.droppedAttributesCount ?? span.dropped_attributes_count),
      droppedEvents: asCount(span.droppedEventsCount ?? span.dropped_events_count),
      ...statusOf(asObject(span.status).code),
      ...traceContext(span.traceState ?? span.trace_state, span.flags),
    }),
};

/** The names that a signal's three levels have had. */
type Levels = Readonly<Record<'resources' | 'scopes' | 'records', readonly string[]>>;

const MALFORMED: Found = {
  type: 'rejected',
  reason: 'an OTLP batch holds a resource or scope entry that is no object',
};

const listsUnder = (json: JsonObject, keys: readonly string[]): unknown[] => keys.flatMap((key) => asList(json[key]));

const ABOUT_RECORDS = /^(?:resource|scope|instrumentation_?library)$/i;

/** Refuses verdicts and outcomes that a resource or scope entry holds outside the lists that are read. */
function* misplaced(entry: JsonObject, lists: readonly string[]): Generator<Found> {
  if (Object.keys(entry).some((key) => !lists.includes(key) && !ABOUT_RECORDS.test(key) && holdsEvidence(entry[key])))
    yield { type: 'rejected', reason: 'an OTLP batch holds ACS fields outside its lists of records' };
}

export function otlpBatch(dialect: Dialect, levels: Levels): Container {
  function* records(batch: JsonObject): Generator<Found> {
    for (const group of listsUnder(batch, levels.resources)) {
      if (!isObject(group)) {
        yield MALFORMED;
        continue;
      }
      yield* misplaced(group, levels.scopes);
      for (const scoped of listsUnder(group, levels.scopes)) {
        if (!isObject(scoped)) {
          yield MALFORMED;
          continue;
        }
        yield* misplaced(scoped, levels.records);
        const scope = scoped.scope ?? scoped.instrumentationLibrary ?? scoped.instrumentation_library;
        const context = { resource: group.resource, scope };
        for (const record of listsUnder(scoped, levels.records)) yield { type: 'record', dialect, record, context };
      }
    }
  }
  return {
    matches: (json) => levels.resources.some((key) => key in json),
    open: (json) => orSkipped(records(json), 'empty OTLP batches'),
  };
}

export const otlpTraces = otlpBatch(otlpSpan, {
  resources: ['resourceSpans', 'batches', 'resource_spans'],
  scopes: ['scopeSpans', 'instrumentationLibrarySpans', 'scope_spans', 'instrumentation_library_spans'],
  records: ['spans'],
});

/** Jaeger's v3 API puts a batch under `result`, and Tempo's v2 API under `trace`. */
export const wrappedOtlpTraces: Container = {
  matches: (json) => [json.result, json.trace].some((inner) => asList(inner).filter(isObject).some(otlpTraces.matches)),
  *open(json) {
    if (json.status === 'PARTIAL')
      yield { type: 'rejected', reason: 'Tempo marked this trace as partial: spans are missing' };
    for (const value of listsUnder(json, ['result', 'trace'])) yield { type: 'value', value };
  },
};
