import { type Attribute, type Attributes, words } from '@acs/model';
import { asCount, asList, asText, isObject, type JsonObject } from '../json/value.ts';
import { flatten, idOf, under, withDots } from './attributes.ts';
import { keyValues } from './otlp-value.ts';
import {
  attributeSpan,
  NOT_AN_ACS_SPAN,
  restoreArrays,
  spanIdFrom,
  statusOf,
  traceContext,
  traceIdFrom,
} from './span.ts';
import { timeAfter, timeFrom, unitOf } from './time.ts';
import type { Dialect } from './wire-format.ts';

const timeOf = (json: unknown): bigint | null => timeFrom(json, unitOf(asText(json)));

/** Data Prepper nests a resource's attributes under `attributes`; ss4o does not. */
function resourceOf(fields: Attributes, isClassic: boolean): Attributes {
  const nested = under(fields, 'resource.attributes.');
  const resource = nested.length === 0 ? under(fields, 'resource.') : isClassic ? withDots(nested) : nested;
  const service = idOf(fields, 'serviceName');
  if (service !== null && idOf(resource, 'service.name') === null)
    resource.push({ key: 'service.name', value: service });
  return resource;
}

/** A span as Data Prepper (classic and `otel` formats) or the collector's OpenSearch exporter (ss4o) indexes it. */
export const opensearchSpan: Dialect = {
  name: 'opensearch-span',
  skipReason: NOT_AN_ACS_SPAN,
  reads: new Set(words(`name startTime endTime attributes attributes. span span. resource resource. events links`)),
  matches: (json) => 'spanId' in json,
  decode(span) {
    const fields = flatten({ ...span, events: undefined, links: undefined });
    const own = under(fields, 'attributes.');
    const classic = withDots(under(fields, 'span.attributes.'));
    const isClassic = own.length === 0;
    const attributesOf = (json: JsonObject): Attributes => {
      const attributes: Attribute[] = keyValues(json.attributes);
      return restoreArrays(isClassic ? withDots(attributes) : attributes);
    };
    const time = timeOf(span.startTime);
    return attributeSpan({
      name: asText(span.name) ?? '',
      traceId: traceIdFrom(span.traceId),
      spanId: spanIdFrom(span.spanId),
      parentSpanId: spanIdFrom(span.parentSpanId),
      time,
      endTime: timeOf(span.endTime) ?? timeAfter(time, span.durationInNanos, 'ns'),
      attributes: restoreArrays([...own, ...classic]),
      resource: resourceOf(fields, isClassic),
      scopeName: idOf(fields, 'instrumentationScope.name') ?? idOf(fields, 'instrumentationLibrary.name'),
      statusMessage: idOf(fields, 'status.message'),
      events: asList(span.events)
        .filter(isObject)
        .map((event) => ({
          name: asText(event.name) ?? '',
          time: timeOf(event.time ?? event['@timestamp']),
          attributes: attributesOf(event),
          droppedAttributes: asCount(event.droppedAttributesCount),
        })),
      links: asList(span.links)
        .filter(isObject)
        .map((link) => ({
          traceId: traceIdFrom(link.traceId),
          spanId: spanIdFrom(link.spanId),
          attributes: attributesOf(link),
        })),
      droppedAttributes: asCount(span.droppedAttributesCount),
      droppedEvents: asCount(span.droppedEventsCount),
      ...statusOf(idOf(fields, 'status.code')),
      ...traceContext(span.traceState, span.flags),
    });
  },
};
