import { RUNTIME_SIGNS } from '@acs/frameworks';
import type { Attributes, SpanEvent, SpanRecord, Value } from '@acs/model';
import { parseEmbedded } from '../json/parse.ts';
import { isObject } from '../json/value.ts';
import { isNested, members } from './attributes.ts';
import { attributeSpan, restoreArrays, type SpanFields } from './span.ts';

export const isEventName = (name: string | null): name is string =>
  name !== null && (name.startsWith('acs.') || name.startsWith(RUNTIME_SIGNS.eventPrefix));

/** The members of a body that is a map or a JSON object stand beside the attributes. Any other is the field `body`. */
export function bodyFields(body: Value): Attributes {
  if (body === null) return [];
  if (isNested(body)) return restoreArrays([...body.attributes]);
  const json = typeof body === 'string' ? parseEmbedded(body) : undefined;
  return isObject(json) ? restoreArrays(members(json)) : [{ key: 'body', value: body }];
}

/** A log record as an event of the span that its ids name. `null` unless it has both, and the name of such an event. */
export function logEvent(
  { traceId, spanId, resource, scopeName }: Pick<SpanFields, 'traceId' | 'spanId' | 'resource' | 'scopeName'>,
  event: SpanEvent,
): SpanRecord | null {
  if (traceId === null || spanId === null || !isEventName(event.name)) return null;
  return attributeSpan({
    name: event.name,
    traceId,
    spanId,
    parentSpanId: null,
    time: event.time,
    endTime: null,
    attributes: [],
    resource,
    scopeName,
    statusMessage: null,
    events: [event],
    links: [],
    droppedAttributes: 0,
    droppedEvents: 0,
    logEvent: true,
  });
}
