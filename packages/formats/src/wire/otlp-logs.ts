import type { Attributes, Value } from '@acs/model';
import { parseJson } from '../json/parse.ts';
import { asCount, asObject, asText, ExactNumber, isObject, type JsonObject, Repeated } from '../json/value.ts';
import { Refusal, reasonOf } from '../refusal/limits.ts';
import { dotted, flatten, idOf, isNested } from './attributes.ts';
import { DECISION_IDENTITY, decisionEvent } from './decision-trace.ts';
import { bodyFields, isEventName, isRuntimeEvent, logEvent } from './log-event.ts';
import { attributeOcsf, isOwnOcsf, looksLikeOcsf, unreadOcsf } from './ocsf.ts';
import { otlpBatch } from './otlp-traces.ts';
import { anyValues, keyValues } from './otlp-value.ts';
import { restoreArrays, spanIdFrom, traceIdFrom } from './span.ts';
import { timeFrom } from './time.ts';
import { holdsEvidence } from './unread.ts';
import { type Container, type Dialect, type Found, NO_CONTEXT } from './wire-format.ts';

function eventIn(body: Value): Attributes {
  if (isNested(body)) return dotted(body.attributes);
  // Ordinary log text is skipped, but an OCSF event that was cut short is refused.
  if (typeof body !== 'string' || !looksLikeOcsf(body)) return [];
  return flatten(asObject(parseJson(body)));
}

export const otlpLog: Dialect = {
  name: 'otlp-log',
  skipReason: 'log records whose body is no ACS event in OCSF',
  reads: (log, record) => (record ? unreadOcsf(record) : holdsEvidence(log) ? 'ACS fields' : null),
  matches: () => false,
  decode(log) {
    const [body = null, ...others] = anyValues(log.body, 0);
    if (others.length > 0) throw new Refusal('a log record has more than one body');
    return attributeOcsf(eventIn(body));
  },
  isOwn: (log) => isOwnOcsf(eventIn(anyValues(log.body, 0)[0] ?? null)) && !holdsEvidence({ ...log, body: null }),
};

const eventNameOf = (log: JsonObject): string | null =>
  asText(log.eventName ?? log.event_name) ?? idOf(keyValues(log.attributes), 'event.name');

/** A log record that is an event of a span. */
export const otlpEvent: Dialect = {
  name: 'otlp-event',
  skipReason: 'log events with no trace id or span id',
  reads: (log, record) =>
    holdsEvidence(record ? { ...log, attributes: null, body: null } : log) ? 'ACS fields' : null,
  matches: (json) =>
    !('name' in json) && ('timeUnixNano' in json || 'observedTimeUnixNano' in json) && isSpanEvent(json),
  decode: (log, { resource, scope }) =>
    logEvent(
      {
        traceId: traceIdFrom(log.traceId ?? log.trace_id),
        spanId: spanIdFrom(log.spanId ?? log.span_id),
        resource: keyValues(asObject(resource).attributes),
        scopeName: asText(asObject(scope).name),
      },
      {
        name: eventNameOf(log) ?? '',
        time:
          timeFrom(log.timeUnixNano ?? log.time_unix_nano, 'ns') ??
          timeFrom(log.observedTimeUnixNano ?? log.observed_time_unix_nano, 'ns'),
        attributes: [...restoreArrays(keyValues(log.attributes)), ...anyValues(log.body, 0).flatMap(bodyFields)],
        droppedAttributes: asCount(log.droppedAttributesCount ?? log.dropped_attributes_count),
      },
    ),
};

/** An event of another format in the body is the record, whatever the log record is named. */
function isSpanEvent(log: JsonObject): boolean {
  let name: string | null = null;
  try {
    name = eventNameOf(log);
    return isEventName(name) && otlpLog.decode(log, NO_CONTEXT) === null;
  } catch (error) {
    // A message that was cut off may well look like one.
    reasonOf(error);
    return isRuntimeEvent(name);
  }
}

const logBatch = otlpBatch(otlpLog, {
  resources: ['resourceLogs', 'resource_logs'],
  scopes: ['scopeLogs', 'instrumentationLibraryLogs', 'scope_logs', 'instrumentation_library_logs'],
  records: ['logRecords', 'logs', 'log_records'],
});

function toJson(value: Value): unknown {
  if (Array.isArray(value)) return value.map(toJson);
  if (!isNested(value)) return typeof value === 'bigint' ? new ExactNumber(String(value)) : value;
  const byKey = new Map<string, unknown[]>();
  for (const { key, value: inner } of value.attributes) {
    const values = byKey.get(key) ?? [];
    values.push(toJson(inner));
    byKey.set(key, values);
  }
  return Object.fromEntries([...byKey].map(([key, all]) => [key, all.length > 1 ? new Repeated(all) : all[0]]));
}

/** A decision-trace event is kept without its log record, so that it is the same evidence as in a file. */
function decisionIn(log: JsonObject): Found | null {
  try {
    const [body = null, ...others] = anyValues(log.body, 0);
    const has = (key: string): boolean =>
      isNested(body)
        ? body.attributes.some((each) => each.key === key)
        : typeof body === 'string' && /^\s*\{/.test(body) && body.includes(`"${key}"`);
    if (others.length > 0 || !DECISION_IDENTITY.every(has)) return null;
    const value = typeof body === 'string' ? parseJson(body) : toJson(body);
    return isObject(value) && decisionEvent.matches(value) ? { type: 'value', value } : null;
  } catch (error) {
    return { type: 'rejected', reason: reasonOf(error) };
  }
}

export const otlpLogs: Container = {
  matches: logBatch.matches,
  *open(json) {
    for (const found of logBatch.open(json)) {
      if (found.type !== 'record' || !isObject(found.record)) {
        yield found;
        continue;
      }
      const decision = decisionIn(found.record);
      yield decision?.type !== 'value' && isSpanEvent(found.record)
        ? { ...found, dialect: otlpEvent }
        : (decision ?? found);
    }
  },
};
