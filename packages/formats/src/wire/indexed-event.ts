import type { Attributes } from '@acs/model';
import { words } from '@acs/model';
import { asCount, asObject, type JsonObject } from '../json/value.ts';
import { reasonOf } from '../refusal/limits.ts';
import { flatten, idOf, under, withDots } from './attributes.ts';
import { elasticSpan, elasticTime } from './elastic.ts';
import { bodyFields, isEventName, isRuntimeEvent, logEvent } from './log-event.ts';
import { restoreArrays, spanIdFrom, traceIdFrom } from './span.ts';
import { timeFrom, unitOf } from './time.ts';
import { type Dialect, NO_CONTEXT } from './wire-format.ts';

const attributesOf = (fields: Attributes): Attributes =>
  restoreArrays([...under(fields, 'attributes.'), ...withDots(under(fields, 'log.attributes.'))]);

const nameOf = (fields: Attributes): string | null =>
  idOf(fields, 'event_name') ?? idOf(fields, 'eventName') ?? idOf(attributesOf(fields), 'event.name');

/** Elastic keeps a body under `structured` or `text`. */
const indexedBody = (fields: Attributes): Attributes =>
  fields.flatMap(({ key, value }) => {
    const [start] = /^body(?:\.structured|\.text)?(?:\.|$)/.exec(key) ?? [];
    if (start === undefined) return [];
    return start === key ? bodyFields(value) : restoreArrays([{ key: key.slice(start.length), value }]);
  });

function decode(document: JsonObject): ReturnType<typeof logEvent> {
  const fields = flatten(document);
  const nested = withDots(under(fields, 'resource.attributes.'));
  const time = idOf(fields, 'time') ?? idOf(fields, 'observedTimestamp') ?? idOf(fields, 'observedTime');
  return logEvent(
    {
      traceId: traceIdFrom(document.trace_id ?? document.traceId),
      spanId: spanIdFrom(document.span_id ?? document.spanId),
      resource: nested.length > 0 ? nested : under(fields, 'resource.'),
      scopeName: idOf(fields, 'scope.name') ?? idOf(fields, 'instrumentationScope.name'),
    },
    {
      name: nameOf(fields) ?? '',
      time: elasticTime(document) ?? timeFrom(time, unitOf(time)),
      attributes: [...attributesOf(fields), ...indexedBody(fields)],
      droppedAttributes: asCount(document.dropped_attributes_count ?? document.droppedAttributesCount),
    },
  );
}

/** A log record or a span's event as a document of its own in OpenSearch or Elasticsearch, met without its span. */
export const indexedEvent: Dialect = {
  name: 'indexed-event',
  skipReason: 'log events with no trace id or span id',
  reads: new Set(words('@timestamp time attributes attributes. log log. resource resource. body body.')),
  matches(json) {
    if ('name' in json || !('span_id' in json || 'spanId' in json) || Array.isArray(json.attributes)) return false;
    return isEventName(nameOf(flatten(json))) && decode(json) !== null;
  },
  decode,
};

const serviceOf = (document: JsonObject): string | null =>
  idOf(flatten(asObject(document.resource)), 'attributes.service.name');

/**
 * Elastic keeps a span's events and log records alike. One with a body or another service is a log record, and must not
 * take its span's party. A framework's event needs no span that is a record.
 */
export function standsAlone(document: JsonObject, span: JsonObject): boolean {
  try {
    if (!indexedEvent.matches(document)) return false;
    const service = serviceOf(document);
    return (
      Object.keys(document).some((key) => key.split('.', 1)[0] === 'body') ||
      (service !== null && service !== serviceOf(span)) ||
      (isRuntimeEvent(nameOf(flatten(document))) && elasticSpan.decode(span, NO_CONTEXT) === null)
    );
  } catch (error) {
    // It is refused when it is read, and must not cost the other hits.
    reasonOf(error);
    return false;
  }
}
