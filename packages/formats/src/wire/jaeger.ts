import { type Attribute, type Attributes, type Value, words } from '@acs/model';
import { asList, asObject, asText, isObject, type JsonObject, occurrences } from '../json/value.ts';
import { flatten, idOf, numberFrom, plainValue, withDots } from './attributes.ts';
import {
  attributeSpan,
  NOT_AN_ACS_SPAN,
  namedByAttribute,
  restoreArrays,
  spanIdFrom,
  statusOf,
  traceIdFrom,
} from './span.ts';
import { timeAfter, timeFrom } from './time.ts';
import { type Container, type Context, type Dialect, type Found, NO_CONTEXT, orSkipped } from './wire-format.ts';

/** Older index writers stored every value as a string, and newer APIs do so for large integers. */
function typed(type: unknown, json: unknown): Value {
  if (typeof json !== 'string') return plainValue(json);
  if (type === 'int64' || type === 'float64') return numberFrom(json);
  return type === 'bool' && (json === 'true' || json === 'false') ? json === 'true' : json;
}

/** `asFields` is where Jaeger's index keeps tags when it is set to store them as fields. */
function tags(list: unknown, asFields?: unknown): Attributes {
  const attributes: Attribute[] = asFields === undefined ? [] : withDots(flatten(asObject(asFields)));
  for (const tag of asList(list).filter(isObject)) {
    const key = asText(tag.key) ?? '';
    for (const json of occurrences(tag.value)) attributes.push({ key, value: typed(tag.type, json) });
  }
  return restoreArrays(attributes);
}

function resourceOf(process: JsonObject): Attributes {
  const service = asText(process.serviceName);
  return [...(service === null ? [] : [{ key: 'service.name', value: service }]), ...tags(process.tags, process.tag)];
}

const isErrorTag = ({ key, value }: Attribute): boolean => key === 'error' && (value === true || value === 'true');

export const jaegerSpan: Dialect = {
  name: 'jaeger-span',
  skipReason: NOT_AN_ACS_SPAN,
  reads: new Set(
    words(`operationName traceID spanID parentSpanID references startTime duration tags tag logs process`),
  ),
  matches: (json) => 'spanID' in json,
  decode(span, { resource }) {
    const attributes = tags(span.tags, span.tag);
    const traceId = traceIdFrom(span.traceID);
    const time = timeFrom(span.startTime, 'us');
    const references = asList(span.references)
      .filter(isObject)
      .map((json) => ({
        type: json.refType,
        traceId: traceIdFrom(json.traceID) ?? traceId,
        spanId: spanIdFrom(json.spanID),
      }));
    const parentSpanId =
      spanIdFrom(span.parentSpanID) ??
      references.find((reference) => reference.type === 'CHILD_OF' && reference.traceId === traceId)?.spanId ??
      null;
    return attributeSpan({
      name: asText(span.operationName) ?? '',
      traceId,
      spanId: spanIdFrom(span.spanID),
      parentSpanId,
      time,
      endTime: timeAfter(time, span.duration, 'us'),
      attributes,
      resource: resourceOf(asObject(resource ?? span.process)),
      scopeName: idOf(attributes, 'otel.scope.name') ?? idOf(attributes, 'otel.library.name'),
      statusMessage: idOf(attributes, 'otel.status_description'),
      events: asList(span.logs)
        .filter(isObject)
        .map((log) =>
          namedByAttribute({
            name: '',
            time: timeFrom(log.timestamp, 'us'),
            attributes: tags(log.fields),
            droppedAttributes: 0,
          }),
        ),
      links: references
        .filter((link) => link.type !== 'CHILD_OF' || link.traceId !== traceId || link.spanId !== parentSpanId)
        .map((link) => ({ traceId: link.traceId, spanId: link.spanId, attributes: [] })),
      droppedAttributes: 0,
      droppedEvents: 0,
      ...statusOf(attributes.some(isErrorTag) ? 'error' : idOf(attributes, 'otel.status_code')),
    });
  },
};

function* spansOf(trace: JsonObject): Generator<Found> {
  const contexts = new Map<unknown, Context>(
    Object.entries(asObject(trace.processes)).map(([id, resource]) => [id, { resource }]),
  );
  for (const record of asList(trace.spans)) {
    const context = (isObject(record) && contexts.get(record.processID)) || NO_CONTEXT;
    yield { type: 'record', dialect: jaegerSpan, record, context };
  }
}

export const jaegerTrace: Container = {
  matches: (json) => 'spans' in json && ('traceID' in json || 'processes' in json),
  open: (json) => orSkipped(spansOf(json), 'Jaeger traces with no spans'),
};

function* tracesOf(reply: JsonObject): Generator<Found> {
  if (asList(reply.errors).length > 0) {
    yield { type: 'rejected', reason: 'the Jaeger reply reports errors: traces are missing' };
  }
  for (const value of asList(reply.data)) yield { type: 'value', value };
}

export const jaegerReply: Container = {
  matches: (json) =>
    'data' in json &&
    (('errors' in json && 'total' in json) ||
      (Array.isArray(json.data) && json.data.length === 0) ||
      asList(json.data).some((trace) => isObject(trace) && jaegerTrace.matches(trace))),
  open: (json) => orSkipped(tracesOf(json), 'Jaeger replies with no traces'),
};
