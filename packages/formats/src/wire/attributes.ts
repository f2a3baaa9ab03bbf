import type { Attribute, Attributes, Nested, Value } from '@acs/model';
import { ExactNumber, isObject, type JsonObject, occurrences } from '../json/value.ts';
import { checkDepth, inMib, LIMITS, Refusal } from '../refusal/limits.ts';

/** A number written as text. What is no number, or too long to be one of any use, stays text. */
export function numberFrom(text: string): Value {
  const number = Number(text);
  if (/^-?\d+$/.test(text)) {
    if (Number.isSafeInteger(number)) return number;
    return text.length <= 100 ? BigInt(text) : text;
  }
  return /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(text) && Number.isFinite(number) ? number : text;
}

export function plainValue(json: unknown, depth = 0): Value {
  if (typeof json === 'string' || typeof json === 'number' || typeof json === 'boolean') return json;
  if (typeof json === 'bigint') return numberFrom(String(json));
  if (json instanceof ExactNumber) return numberFrom(json.text);
  checkDepth(depth);
  if (Array.isArray(json)) return json.map((item) => plainValue(item, depth + 1));
  return isObject(json) ? { attributes: flatten(json, depth) } : null;
}

export const isNested = (value: Value): value is Nested =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Flattening copies a key once for each leaf below it. The function returned counts those copies. */
function keyBudget(): (prefix: string) => void {
  let characters = 0;
  return (prefix) => {
    characters += prefix.length;
    if (characters > LIMITS.flattenedKeyCharacters) {
      throw new Refusal(`its keys, written out with dots, exceed the limit of ${inMib(LIMITS.flattenedKeyCharacters)}`);
    }
  };
}

/** An object's leaves under dotted keys, in key order, so that nested and dotted spellings read alike. */
export function flatten(root: JsonObject, rootDepth = 0): Attribute[] {
  const attributes: Attribute[] = [];
  const spend = keyBudget();
  const visit = (object: JsonObject, prefix: string, depth: number): void => {
    checkDepth(depth);
    for (const name of Object.keys(object).sort()) {
      const key = prefix + name;
      for (const json of occurrences(object[name])) {
        if (json === undefined) continue;
        spend(prefix);
        if (isObject(json) && Object.keys(json).length > 0) visit(json, `${key}.`, depth + 1);
        else attributes.push({ key, value: plainValue(json, depth + 1) });
      }
    }
  };
  visit(root, '', rootDepth);
  return attributes;
}

/** Gives a key-value list the dotted keys that the same object has when it is written as JSON. */
export function dotted(attributes: Attributes): Attribute[] {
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

/** An object's members under their own keys. */
export const members = (object: JsonObject): Attribute[] =>
  Object.keys(object)
    .sort()
    .flatMap((key) => occurrences(object[key]).map((json) => ({ key, value: plainValue(json) })));

/** The first id under a key. Ids are exact strings; an empty one is absent. */
export function idOf(attributes: Attributes, key: string): string | null {
  for (const { key: candidate, value } of attributes) {
    if (candidate !== key) continue;
    if (typeof value === 'number' || typeof value === 'bigint') return String(value);
    if (typeof value === 'string' && value !== '') return value;
  }
  return null;
}

/** Search indexes write `@` for the dots in a key. */
export const withDots = (attributes: Attributes): Attribute[] =>
  attributes.map(({ key, value }) => ({ key: key.replaceAll('@', '.'), value }));

/** The attributes whose keys start with a prefix, without it. */
export const under = (attributes: Attributes, prefix: string): Attribute[] =>
  attributes
    .filter(({ key }) => key.startsWith(prefix))
    .map(({ key, value }) => ({ key: key.slice(prefix.length), value }));
