import type { DecisionRecord, DecisionReference } from '@acs/model';
import { asList, asText, isObject, type JsonObject, occurrences } from '../json/value.ts';
import { Refusal } from '../refusal/limits.ts';
import { members } from './attributes.ts';
import { boundFrom, timeFrom } from './time.ts';
import type { Dialect } from './wire-format.ts';

export const DECISION_IDENTITY = ['trace_id', 'event_id', 'event_type'];
const READ_APART = new Set([...DECISION_IDENTITY, 'parents', 'links', 'attributes']);

function references(event: JsonObject, field: DecisionReference['field']): DecisionReference[] {
  return asList(event[field]).flatMap((json) => {
    const eventId = asText(isObject(json) ? json.event_id : json);
    return eventId === null ? [] : [{ eventId, role: isObject(json) ? asText(json.role) : null, field }];
  });
}

const TIMES = Object.entries({ recordedAt: 'recorded_at', validFrom: 'valid_from', validUntil: 'valid_until' });

function optionalTimes(event: JsonObject): Pick<DecisionRecord, 'times'> {
  const stated = TIMES.filter(([, field]) => event[field] != null && event[field] !== '');
  const times = Object.fromEntries(stated.map(([name, field]) => [name, boundFrom(event[field])]));
  return stated.length === 0 ? {} : { times };
}

function required(event: JsonObject, field: string): string {
  const text = asText(event[field]);
  if (text === null) throw new Refusal(`a decision-trace event has no usable ${field}`);
  return text;
}

export const decisionEvent: Dialect = {
  name: 'decision-event',
  skipReason: 'decision-trace events',
  reads(event, record) {
    const isObjects = occurrences(event.attributes).every(
      (each) => each == null || isObject(each) || asList(each).length === 0,
    );
    if (!isObjects) return 'attributes';
    const times = ['time', 'timestamp', '@timestamp'].filter((key) =>
      occurrences(event[key]).some((each) => timeFrom(each, 'ms')),
    );
    return record?.time === null && event.occurred_at == null && times.length > 0 ? 'a time' : null;
  },
  matches: (json) => DECISION_IDENTITY.every((field) => field in json),
  decode(event) {
    if (event.schema_version != null && asText(event.schema_version) !== '1') {
      throw new Refusal('a decision-trace event has a schema_version other than 1, the only one that is read');
    }
    return {
      format: 'decision',
      sessionId: required(event, 'trace_id'),
      requestId: required(event, 'event_id'),
      eventType: required(event, 'event_type'),
      time: timeFrom(event.occurred_at, 'ms'),
      ...optionalTimes(event),
      references: [...references(event, 'parents'), ...references(event, 'links')],
      attributes: occurrences(event.attributes).filter(isObject).flatMap(members),
      fields: members(Object.fromEntries(Object.entries(event).filter(([key]) => !READ_APART.has(key)))),
    };
  },
};
