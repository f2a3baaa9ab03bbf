import type { Attribute, Value } from '@acs/model';
import { asList, asObject, asText, isObject, Repeated } from '../json/value.ts';
import { checkDepth } from '../refusal/limits.ts';
import { flatten, numberFrom, plainValue } from './attributes.ts';

type Reader = (json: unknown, depth: number) => Value;

const number: Reader = (json, depth) => (typeof json === 'string' ? numberFrom(json) : plainValue(json, depth));
const array: Reader = (json, depth) => {
  const values: Value[] = [];
  for (const item of asList(Array.isArray(json) ? json : asObject(json).values)) {
    for (const value of anyValues(item, depth + 1)) values.push(value);
  }
  return values;
};
const keyValueList: Reader = (json, depth) => ({ attributes: keyValues(asObject(json).values, depth + 1) });

/** The cases of OTLP's `AnyValue`, under their JSON names and their protobuf names. */
const READERS = new Map<string, Reader>(
  Object.entries({
    string: plainValue,
    bool: plainValue,
    bytes: plainValue,
    int: number,
    double: number,
    array,
    kvlist: keyValueList,
  }).flatMap(([kind, reader]) => [
    [`${kind}Value`, reader],
    [`${kind}_value`, reader],
  ]),
);

/** Usually one value. An `AnyValue` that sets several cases, or one twice, gives them all. */
export function anyValues(json: unknown, depth: number): Value[] {
  checkDepth(depth);
  if (json instanceof Repeated) return json.values.flatMap((each) => anyValues(each, depth));
  if (!isObject(json)) return [plainValue(json, depth)];
  const kinds = Object.keys(json);
  if (kinds.length === 1 && typeof json.stringValue === 'string') return [json.stringValue];
  const values: Value[] = [];
  for (const kind of kinds.sort()) {
    const reader = READERS.get(kind);
    if (!reader) continue;
    const inner = json[kind];
    if (inner instanceof Repeated) for (const each of inner.values) values.push(reader(each, depth));
    else values.push(reader(inner, depth));
  }
  if (values.length > 0) return values;
  return [kinds.length === 0 ? null : plainValue(json, depth)];
}

/** A list of `KeyValue`. A plain object in its place is read too. */
export function keyValues(json: unknown, depth = 0): Attribute[] {
  if (isObject(json) && !('key' in json && 'value' in json)) return flatten(json, depth);
  const attributes: Attribute[] = [];
  for (const entry of asList(json)) {
    if (!isObject(entry)) continue;
    const key = asText(entry.key) ?? '';
    for (const value of anyValues(entry.value, depth)) attributes.push({ key, value });
  }
  return attributes;
}
