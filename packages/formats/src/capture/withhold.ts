import { canonical } from '../json/canonical.ts';
import { parseEmbedded } from '../json/parse.ts';
import { closingQuote } from '../json/parse-exact.ts';
import { ExactNumber, isObject, type JsonObject, occurrences, Repeated } from '../json/value.ts';
import { checkDepth, LIMITS, reasonOf } from '../limits.ts';
import type { Action, CapturePolicy } from './policy.ts';

interface Pass {
  readonly policy: CapturePolicy;
  readonly placeholder: string;
  /** The input's own strings that look like a placeholder. */
  readonly lookalikes: Set<string>;
  /** How many strings of JSON text enclose this point. */
  readonly layers: number;
}

const PLACEHOLDER = '[withheld]';
const PAIR_IN_TEXT = /\\?["']([\w .@:/-]{1,100})\\?["']\s{0,20}:\s{0,20}(\\?["']|[[{]|-?\d+)/g;

/**
 * A copy with each value that the policy withholds replaced by a placeholder, or `null` if there is none.
 * No string of the input equals the placeholder chosen, so none can pose as withheld.
 */
export function withhold(json: JsonObject, policy: CapturePolicy): { json: JsonObject; placeholder: string } | null {
  const lookalikes = new Set<string>();
  let placeholder = PLACEHOLDER;
  let result = inObject(json, -1, { policy, placeholder, lookalikes, layers: 0 });
  if (result === json) return null;
  for (let suffix = 2; lookalikes.has(placeholder); suffix++) placeholder = `[withheld ${suffix}]`;
  if (placeholder !== PLACEHOLDER) result = inObject(json, -1, { policy, placeholder, lookalikes, layers: 0 });
  return { json: result, placeholder };
}

/** This and the functions below give back their very input if nothing in it was withheld. */
function inValue(json: unknown, depth: number, pass: Pass): unknown {
  if (typeof json === 'string') return inString(json, depth, pass);
  if (typeof json !== 'object') return json;
  checkDepth(depth);
  if (Array.isArray(json)) return inList(json, 'keep', depth, pass);
  return isObject(json) ? inObject(json, depth, pass) : json;
}

function apply(action: Action, json: unknown, depth: number, pass: Pass): unknown {
  if (json instanceof Repeated) {
    const values = inList(json.values, action, depth - 1, pass);
    return values === json.values ? json : new Repeated(values);
  }
  if (action === 'keep' || (action === 'withhold-text' && !holdsText(json))) return inValue(json, depth, pass);
  return anyValueKind(json) === undefined ? pass.placeholder : { stringValue: pass.placeholder };
}

function inList(list: unknown[], action: Action, depth: number, pass: Pass): unknown[] {
  let result = list;
  for (let index = 0; index < list.length; index++) {
    const item = apply(action, list[index], depth + 1, pass);
    if (Object.is(item, list[index])) continue;
    if (result === list) result = list.slice();
    result[index] = item;
  }
  return result;
}

function inObject(object: JsonObject, depth: number, pass: Pass): JsonObject {
  let copy: Record<string, unknown> | undefined;
  for (const key in object) {
    const member = object[key];
    const action = key === 'value' || key === 'Value' ? actionOfPair(object, pass.policy) : pass.policy(key);
    const changed = apply(action, member, depth + 1, pass);
    if (Object.is(changed, member)) continue;
    // A spread copies `__proto__` as an own key, which assignment then sets like any other.
    copy ??= { ...object };
    copy[key] = changed;
  }
  return copy ?? object;
}

/** OTLP attributes, Jaeger tags and lists of headers or variables name a value in a field beside it. */
function actionOfPair(pair: JsonObject, policy: CapturePolicy): Action {
  const name = pair.key ?? pair.name ?? pair.Key ?? pair.Name;
  if (typeof name === 'string') return policy(name);
  return occurrences(name).some((each) => typeof each === 'string' && policy(each) !== 'keep') ? 'withhold' : 'keep';
}

/** The case that an OTLP `AnyValue` sets, if this is one. */
function anyValueKind(json: unknown): string | undefined {
  const keys = isObject(json) ? Object.keys(json) : [];
  return keys.length === 1
    ? /^(string|bool|int|double|array|kvlist|bytes)(?:Value|_value)$/.exec(keys[0] ?? '')?.[1]
    : undefined;
}

function holdsText(json: unknown): boolean {
  if (typeof json === 'string') return true;
  if (typeof json !== 'object' || json === null || json instanceof ExactNumber) return false;
  return !['bool', 'int', 'double'].includes(anyValueKind(json) ?? '');
}

function inString(text: string, depth: number, pass: Pass): string {
  if (text[0] === '[' && text.startsWith('[withheld')) pass.lookalikes.add(text);
  if (!text.includes(':') || !/["']/.test(text)) return text;
  const json = pass.layers < LIMITS.embeddedLayers ? parseEmbedded(text) : undefined;
  if (json === undefined) return inBrokenJson(text, pass);
  try {
    const changed = inValue(json, depth + 1, { ...pass, layers: pass.layers + 1 });
    return changed === json ? text : canonical(changed).text;
  } catch (error) {
    // Text that nests too deeply is still text, and must not cost its record.
    reasonOf(error);
    return inBrokenJson(text, pass);
  }
}

/** Emitters cut long values short and quote JSON in prose, so `"key": value` pairs are also found without parsing. */
function inBrokenJson(text: string, pass: Pass): string {
  let result = '';
  let copied = 0;
  for (const { 0: pair, 1: key = '', 2: opening = '', index } of text.matchAll(PAIR_IN_TEXT)) {
    const action = index < copied ? 'keep' : pass.policy(key);
    const isNumber = /\d/.test(opening);
    if (action === 'keep' || (isNumber && action === 'withhold-text')) continue;
    const after = index + pair.length;
    const isQuoted = /["']/.test(opening);
    result += text.slice(copied, isQuoted ? after : after - opening.length) + pass.placeholder;
    if (isQuoted) copied = closingQuote(text, after, opening);
    else copied = isNumber ? after : closingBracket(text, after);
  }
  return copied === 0 ? text : result + text.slice(copied);
}

function closingBracket(text: string, from: number): number {
  let at = from;
  for (let open = 1; open > 0 && at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"' || character === "'") at = closingQuote(text, at + 1, character);
    else if ('[{'.includes(character)) open++;
    else if (']}'.includes(character)) open--;
  }
  return at;
}
