import type { Attribute, Attributes, Value } from '@acs/model';
import { parseJson } from '../json/parse.ts';
import { asObject, ExactNumber, isObject, type JsonObject, Repeated } from '../json/value.ts';
import { Refusal, reasonOf } from '../refusal/limits.ts';
import { flatten, isNested, keyBudget } from './attributes.ts';
import { DECISION_IDENTITY, decisionEvent } from './decision-trace.ts';
import { attributeOcsf, looksLikeOcsf, unreadOcsf } from './ocsf.ts';
import { otlpBatch } from './otlp-traces.ts';
import { anyValues } from './otlp-value.ts';
import { holdsEvidence } from './unread.ts';
import type { Container, Dialect, Found } from './wire-format.ts';

/** Gives a key-value list the dotted keys that the same event has when it is written as JSON. */
function dotted(attributes: Attributes): Attributes {
  const flat: Attribute[] = [];
  const spend = keyBudget();
  const visit = (level: Attributes, prefix: string): void => {
    for (const { key, value } of level) {
      spend(prefix);
      if (isNested(value) && value.attributes.length > 0) visit(value.attributes, `${prefix}${key}.`);
      else flat.push({ key: prefix + key, value: dottedInside(value) });
    }
  };
  visit(attributes, '');
  return flat;
}

function dottedInside(value: Value): Value {
  if (Array.isArray(value)) return value.map(dottedInside);
  return isNested(value) ? { attributes: dotted(value.attributes) } : value;
}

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
};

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
    for (const found of logBatch.open(json))
      yield (found.type === 'record' && isObject(found.record) && decisionIn(found.record)) || found;
  },
};
