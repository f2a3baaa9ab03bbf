import { RUNTIME_SIGNS } from '@acs/frameworks';
import type { Attribute, Attributes, SpanEvent, SpanRecord, Value } from '@acs/model';
import { parseEmbedded } from '../json/parse.ts';
import { isObject } from '../json/value.ts';
import { reasonOf } from '../refusal/limits.ts';
import { dotted, flatten, isNested } from './attributes.ts';
import { attributeSpan, restoreArrays, type SpanFields } from './span.ts';

export const isRuntimeEvent = (name: string | null): boolean => name?.startsWith(RUNTIME_SIGNS.eventPrefix) === true;
export const isEventName = (name: string | null): boolean => isRuntimeEvent(name) || name?.startsWith('acs.') === true;

function membersOf(body: Value): Attribute[] | null {
  try {
    if (isNested(body)) return dotted(body.attributes);
    const json = typeof body === 'string' ? parseEmbedded(body) : undefined;
    return isObject(json) ? flatten(json) : null;
  } catch (error) {
    // A body that nests too deeply must not cost its record.
    reasonOf(error);
    return null;
  }
}

/** The members of a body that is a map or a JSON object stand beside the attributes. Any other is the field `body`. */
export const bodyFields = (body: Value): Attributes =>
  body === null ? [] : restoreArrays(membersOf(body) ?? [{ key: 'body', value: body }]);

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
