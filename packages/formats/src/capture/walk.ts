import type { CaptureMode } from '@acs/model';
import { canonical } from '../json/canonical.ts';
import { parseEmbedded } from '../json/parse.ts';
import { ExactNumber, isObject, type JsonObject, Repeated } from '../json/value.ts';
import { checkDepth, LIMITS, reasonOf } from '../refusal/limits.ts';
import { nameAmong, placeOfItem, placeOfPair } from './neighbours.ts';
import { ANY_VALUE, type Place } from './place.ts';

/** How one policy rewrites what it covers. */
export interface Rewriter {
  /** The word in its placeholder. */
  readonly word: string;
  /** The string that stands for a value, or `null` to leave it. It starts with the placeholder. */
  readonly mark: (json: unknown, mode: CaptureMode, placeholder: string) => string | null;
  readonly inText?: (text: string, place: Place, placeholder: string) => string;
  /** `place` is that of the key's own value. */
  readonly inKey?: (key: string, place: Place, placeholder: string) => string;
  /** Whether this text is left, where only a doubt would cover it. */
  readonly spares?: (text: string, place: Place) => boolean;
  /** Whether every field of this object is covered, whatever its name. */
  readonly covers?: (object: JsonObject) => boolean;
}

interface Pass {
  readonly rewriter: Rewriter;
  readonly placeholder: string;
  /** The beginnings of the input's own strings that look like a placeholder. */
  readonly lookalikes: Set<string>;
  /** How many strings of JSON text enclose this point. */
  readonly layers: number;
}

/**
 * A copy with each covered value replaced by a mark, or `null` if there is none.
 * No string of the input starts with the placeholder chosen, so none can pose as a mark.
 */
export function rewrite(
  json: JsonObject,
  root: Place,
  rewriter: Rewriter,
): { json: JsonObject; placeholder: string } | null {
  const first: Pass = { rewriter, placeholder: `[${rewriter.word}]`, lookalikes: new Set(), layers: 0 };
  const result = inObject(json, root, -1, first);
  if (result === json) return null;
  let { placeholder } = first;
  for (let suffix = 2; first.lookalikes.has(placeholder); suffix++) placeholder = `[${rewriter.word} ${suffix}]`;
  const isSame = placeholder === first.placeholder;
  return { json: isSame ? result : inObject(json, root, -1, { ...first, placeholder }), placeholder };
}

/** The case that an OTLP `AnyValue` sets, if this is one. */
function anyValueKind(json: unknown): string | undefined {
  const keys = isObject(json) ? Object.keys(json) : [];
  return keys.length === 1 ? ANY_VALUE.exec(keys[0] ?? '')?.[1] : undefined;
}

export function typeOf(json: unknown): 'text' | 'number' | 'boolean' | 'null' | 'list' | 'object' {
  if (typeof json === 'string') return 'text';
  if (typeof json === 'boolean') return 'boolean';
  if (typeof json === 'number' || typeof json === 'bigint' || json instanceof ExactNumber) return 'number';
  if (!isObject(json)) return Array.isArray(json) ? 'list' : 'null';
  return WRAPPED_TYPES.get(anyValueKind(json) ?? '') ?? 'object';
}

const WRAPPED_TYPES = new Map(
  Object.entries({
    string: 'text',
    bytes: 'text',
    int: 'number',
    double: 'number',
    bool: 'boolean',
    array: 'list',
  } as const),
);

const keepsText = (mode: CaptureMode | null): boolean => mode === 'redacted' || mode === 'reference';

/** The mode in which this whole value is replaced, or `null` if it is left or looked into. */
function modeFor(json: unknown, { mode, secrecy, standing, doubt }: Place): CaptureMode | null {
  const type = typeOf(json);
  const hasMembers = type === 'list' || type === 'object';
  if (json !== undefined && (secrecy === 'any' || (secrecy === 'text' && (hasMembers || type === 'text'))))
    return mode === null || keepsText(mode) ? 'none' : mode;
  if (type === 'null') return null;
  if (standing === 'structure' || standing === 'term') return doubt !== null && type === 'text' ? 'none' : null;
  if (mode === null)
    return doubt !== null && (type === 'text' || (hasMembers && (doubt === 'all' || type === 'list'))) ? 'none' : null;
  return hasMembers && (keepsText(mode) || standing === 'group') ? null : mode;
}

/** This and the functions below give back their very input if nothing in it is covered. */
function inValue(json: unknown, place: Place, depth: number, pass: Pass): unknown {
  if (json instanceof Repeated) {
    const values = inList(json.values, place, depth - 1, pass);
    return values === json.values ? json : new Repeated(values);
  }
  const mode = place.mode === null && place.secrecy === null && place.doubt === null ? null : modeFor(json, place);
  if (mode !== null) return inGroup(json, place, depth, pass) ?? marked(json, mode, place, depth, pass);
  if (typeof json === 'string') return inString(json, place, depth, pass);
  if (typeof json !== 'object') return json;
  checkDepth(depth);
  if (Array.isArray(json)) return inList(json, place, depth, pass);
  return isObject(json) ? inObject(json, place, depth, pass) : json;
}

/** OCSF's objects may come as JSON text, and no rule reaches the vocabulary in them either. */
function inGroup(json: unknown, place: Place, depth: number, pass: Pass): unknown {
  if (place.standing !== 'group' || place.secrecy !== null || (place.mode === null && !place.isBody)) return undefined;
  if (typeof json === 'string') return inEmbedded(json, place, depth, pass);
  return anyValueKind(json) === 'string' ? inObject(json as JsonObject, place, depth, pass) : undefined;
}

const EVENT_NAME = /^(?:(?:acs|gen_ai)\.[a-z_.]{1,40}|exception)$/;

function marked(json: unknown, mode: CaptureMode, place: Place, depth: number, pass: Pass): unknown {
  const kind = anyValueKind(json);
  const text = kind === 'string' ? Object.values(json as JsonObject)[0] : json;
  // Jaeger keeps an event's name in one of these attributes.
  const namesEvent = place.name === 'event' || place.name === 'message';
  if (namesEvent && typeof text === 'string' && EVENT_NAME.test(text)) return json;
  const isDoubted = place.mode === null || place.standing === 'structure';
  if (isDoubted && typeof text === 'string' && pass.rewriter.spares?.(text, place)) return json;
  // Text that is kept loses its secrets first.
  const value = keepsText(mode) && typeof text === 'string' ? inString(text, place, depth, pass) : json;
  const mark = pass.rewriter.mark(value, mode, pass.placeholder);
  if (mark === null) return json;
  return kind === undefined ? mark : { stringValue: mark };
}

function inList(list: unknown[], place: Place, depth: number, pass: Pass): unknown[] {
  const valueName = place.isWrapper ? nameAmong(list) : undefined;
  let result = list;
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    // An entry of a key-value list is structure, not a value.
    const changed =
      place.isWrapper && isObject(item) && 'key' in item
        ? inObject(item, place, depth + 1, pass, item.key === 'value' ? valueName : undefined)
        : inValue(item, pass.rewriter.inText ? placeOfItem(list, index, place) : place, depth + 1, pass);
    if (Object.is(changed, item)) continue;
    if (result === list) result = list.slice();
    result[index] = changed;
  }
  return result;
}

function inObject(object: JsonObject, at: Place, depth: number, pass: Pass, valueName?: unknown): JsonObject {
  const place = pass.rewriter.covers?.(object) ? at.covered('none') : at;
  let copy: Record<string, unknown> | undefined;
  for (const key in object) {
    const member = object[key];
    let changed: unknown;
    let newKey = key;
    if (key === 'value' || key === 'Value') {
      const name = valueName ?? object.key ?? object.name ?? object.Key ?? object.Name;
      changed = inValue(member, placeOfPair(place, name, key), depth + 1, pass);
    } else if (
      typeof member === 'string' &&
      (key === 'key' || key === 'type') &&
      'key' in object &&
      'value' in object &&
      // A log record's body may only look like an attribute.
      !(place.isBody && place.doubt !== null)
    ) {
      noteLookalike(member, pass);
      changed = key === 'key' ? keyAt(place.child(member), member, pass) : member;
    } else {
      const child = place.child(key);
      changed = inValue(member, child, depth + 1, pass);
      newKey = keyAt(child, key, pass);
    }
    if (Object.is(changed, member) && newKey === key) continue;
    // A spread copies `__proto__` as an own key, which assignment then sets like any other.
    copy ??= { ...object };
    if (newKey !== key) delete copy[key];
    // An emitter that knows a digest could send the new key too, and neither value may be lost.
    while (newKey !== key && (Object.hasOwn(object, newKey) || Object.hasOwn(copy, newKey))) newKey += '+';
    copy[newKey] = changed;
  }
  return copy ?? object;
}

const keyAt = (place: Place, key: string, { rewriter, placeholder }: Pass): string =>
  rewriter.inKey?.(key, place, placeholder) ?? key;

function noteLookalike(text: string, { rewriter, lookalikes }: Pass): void {
  if (text[0] === '[' && text.startsWith(rewriter.word, 1)) lookalikes.add(text.slice(0, text.indexOf(']') + 1));
}

function inString(text: string, place: Place, depth: number, pass: Pass): string {
  noteLookalike(text, pass);
  if (place.text === 'id') return text;
  return inEmbedded(text, place, depth, pass) ?? pass.rewriter.inText?.(text, place, pass.placeholder) ?? text;
}

/** `undefined` if the text cannot be read as JSON. */
function inEmbedded(text: string, place: Place, depth: number, pass: Pass): string | undefined {
  const mayBeJson = place.text === 'free' && pass.layers < LIMITS.embeddedLayers && text.includes(':');
  const json = mayBeJson ? parseEmbedded(text) : undefined;
  if (json === undefined) return undefined;
  // Here the text is a log's body, which is the record itself: it is read whole or refused.
  const isRecord = place.standing === 'structure' && pass.layers === 0;
  try {
    const changed = inValue(json, place, isRecord ? 0 : depth + 1, { ...pass, layers: pass.layers + 1 });
    return changed === json ? text : canonical(changed).text;
  } catch (error) {
    // Other text that nests too deeply is still text, and must not cost its record.
    reasonOf(error);
    if (isRecord) throw error;
    return undefined;
  }
}
