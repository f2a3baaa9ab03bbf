import { isObject, occurrences } from '../json/value.ts';
import type { Place } from './place.ts';
import { HEADER_NAME, isSecretHeader, isSecretOption } from './secrets/phrases.ts';

/** In `["--password", …]` and `["Authorization", …]`, an item is named by the one before it. */
export function placeOfItem(list: readonly unknown[], index: number, place: Place): Place {
  if (index === 0 || place.name === null || place.standing === 'term') return place;
  const [before, item] = [stringIn(list[index - 1]), stringIn(list[index])];
  if (before === undefined || item === undefined || before.length > 70) return place;
  const isNamed = before.startsWith('-')
    ? isSecretOption(before) && !item.startsWith('-')
    : list.length === 2 && isSecretHeader(before) && !HEADER_NAME.test(item);
  return isNamed ? place.child(before) : place;
}

function stringIn(json: unknown): string | undefined {
  const value = isObject(json) ? (json.stringValue ?? json.string_value) : json;
  return typeof value === 'string' ? value : undefined;
}

/** The name in a `{name, value}` pair that is itself written as an OTLP key-value list. */
export function nameAmong(entries: readonly unknown[]): unknown {
  const entry = entries.find((each) => isObject(each) && (each.key === 'name' || each.key === 'key'));
  return isObject(entry) ? stringIn(entry.value) : undefined;
}

/** OTLP attributes, Jaeger tags and lists of headers or variables name a value in a field beside it. */
export function placeOfPair(place: Place, name: unknown, key: string): Place {
  if (typeof name === 'string') return place.child(name);
  const places = occurrences(name).flatMap((each) => (typeof each === 'string' ? [place.child(each)] : []));
  return places.find(({ secrecy }) => secrecy) ?? places.find(({ mode, doubt }) => mode ?? doubt) ?? place.child(key);
}
