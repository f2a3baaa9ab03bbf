import { type SpanEvent, words } from '@acs/model';
import { asCount, asList, asObject, asText, isObject, type JsonObject } from '../json/value.ts';
import { flatten, idOf, under } from './attributes.ts';
import { otlpLink } from './otlp-traces.ts';
import { keyValues } from './otlp-value.ts';
import {
  attributeSpan,
  NOT_AN_ACS_SPAN,
  restoreArrays,
  type SpanFields,
  spanIdFrom,
  statusOf,
  traceContext,
  traceIdFrom,
} from './span.ts';
import { timeAfter, timeFrom } from './time.ts';
import type { Dialect } from './wire-format.ts';

/** Milliseconds, a dot and the remaining nanoseconds, which the exporter does not pad with zeros. */
export function elasticTime(document: JsonObject): bigint | null {
  const text = asText(document['@timestamp']) ?? '';
  const [, millis, nanos] = (typeof document['@timestamp'] === 'string' && /^(\d+)\.(\d{1,6})$/.exec(text)) || [];
  return timeFrom(nanos === undefined ? text : `${millis}.${nanos.padStart(6, '0')}`, 'ms');
}

const eventOf = (event: JsonObject): SpanEvent => ({
  name: asText(event.name) ?? '',
  time: timeFrom(event.timestamp, 'ns'),
  attributes: restoreArrays(keyValues(event.attributes)),
  droppedAttributes: asCount(event.dropped_attributes_count),
});

function spanFields(document: JsonObject): SpanFields {
  const fields = flatten({ ...document, events: undefined, links: undefined });
  const time = elasticTime(document) ?? timeFrom(document.start_time, 'ns');
  return {
    name: asText(document.name) ?? '',
    traceId: traceIdFrom(document.trace_id),
    spanId: spanIdFrom(document.span_id),
    parentSpanId: spanIdFrom(document.parent_span_id),
    time,
    endTime: timeFrom(document.end_time, 'ns') ?? timeAfter(time, document.duration, 'ns'),
    attributes: restoreArrays(under(fields, 'attributes.')),
    resource: under(fields, 'resource.attributes.'),
    scopeName: idOf(fields, 'scope.name'),
    statusMessage: idOf(fields, 'status.message'),
    events: asList(document.events).filter(isObject).map(eventOf),
    links: asList(document.links).filter(isObject).map(otlpLink),
    droppedAttributes: asCount(document.dropped_attributes_count),
    droppedEvents: asCount(document.dropped_events_count),
    ...statusOf(idOf(fields, 'status.code')),
    ...traceContext(document.trace_state),
  };
}

const hasSpanIds = (json: JsonObject): boolean => 'trace_id' in json && 'span_id' in json;

const READS: ReadonlySet<string> = new Set(
  words('name @timestamp start_time attributes attributes. resource resource. links'),
);

/**
 * A span as the collector writes it to Elasticsearch in `otel` mode, where its events are documents of their own, or to
 * Splunk, where they are part of it and its resource is beside it.
 */
export const elasticSpan: Dialect = {
  name: 'elastic-span',
  skipReason: NOT_AN_ACS_SPAN,
  reads: new Set([...READS, 'events']),
  matches: (json) => hasSpanIds(json) && 'name' in json,
  decode(document, { resource }) {
    const span = spanFields(document);
    return attributeSpan(
      resource ? { ...span, resource: [...span.resource, ...keyValues(asObject(resource).attributes)] } : span,
    );
  },
};

/** Reads as a copy of its span with this one event. Without the span it names no session, and its trace stands in. */
export const elasticEvent: Dialect = {
  name: 'elastic-event',
  skipReason: 'Elastic log documents that belong to no ACS span',
  reads: READS,
  matches: (json) => hasSpanIds(json) && !('name' in json),
  decode(document, { span }) {
    const own = spanFields(document);
    const event: SpanEvent = {
      name: asText(document.event_name) ?? idOf(own.attributes, 'event.name') ?? '',
      time: own.time,
      attributes: own.attributes,
      droppedAttributes: own.droppedAttributes,
    };
    if (event.name === '') return null;
    const carrier =
      span === undefined
        ? { ...own, name: event.name, attributes: [], droppedAttributes: 0 }
        : spanFields(asObject(span));
    return attributeSpan({ ...carrier, events: [event] });
  },
};

/** What joins an event document to its span. */
export const elasticJoinKey = ({ trace_id: trace, span_id: span }: JsonObject): string | null =>
  typeof trace === 'string' && typeof span === 'string' ? JSON.stringify([trace, span]) : null;
