import { canonical } from '../json/canonical.ts';
import { parseEmbedded } from '../json/parse.ts';
import { closingQuote } from '../json/parse-exact.ts';
import { ExactNumber, isObject, type JsonObject, occurrences, Repeated } from '../json/value.ts';
import { checkDepth, reasonOf } from '../limits.ts';
import type { Action, CapturePolicy } from './policy.ts';

interface Pass {
  readonly policy: CapturePolicy;
  readonly placeholder: string;
  /** The input's own strings that look like a placeholder. */
  readonly lookalikes: Set<string>;
}

const PLACEHOLDER = '[withheld]';
const PAIR_IN_TEXT = /\\?["']([\w .@:/-]{1,100})\\?["']\s{0,20}:\s{0,20}(\\?["']|[[{]|-?\d+)/g;

/** Whether canonical text may hold anything to withhold. JSON inside a string can spell a key with escapes. */
export const mayHoldSecrets = (text: string, policy: CapturePolicy): boolean =>
  policy.hint.test(text) || text.includes('\\\\u00');

/**
 * A copy with each value that the policy withholds replaced by a placeholder, or `null` if there is none.
 * No string of the input equals the placeholder chosen, so none can pose as withheld.
 */
export function withhold(json: JsonObject, policy: CapturePolicy): { json: JsonObject; placeholder: string } | null {
  const lookalikes = new Set<string>();
  let placeholder = PLACEHOLDER;
  let result = inObject(json, 0, { policy, placeholder, lookalikes });
  if (result === json) return null;
  for (let suffix = 2; lookalikes.has(placeholder); suffix++) placeholder = `[withheld ${suffix}]`;
  if (placeholder !== PLACEHOLDER) result = inObject(json, 0, { policy, placeholder, lookalikes });
  return { json: result, placeholder };
}

/** Each function below gives back its very input if nothing in it was withheld. */
function inValue(json: unknown, depth: number, pass: Pass): unknown {
  if (typeof json === 'string') return inString(json, depth, pass);
  if (Array.isArray(json)) return inList(json, (item) => inValue(item, depth + 1, pass), depth);
  return isObject(json) ? inObject(json, depth, pass) : json;
}

function inList(list: readonly unknown[], change: (item: unknown) => unknown, depth: number): readonly unknown[] {
  checkDepth(depth);
  const changed = list.map((item) => change(item));
  return changed.every((item, index) => Object.is(item, list[index])) ? list : changed;
}

function inObject(object: JsonObject, depth: number, pass: Pass): JsonObject {
  const keys = Object.keys(object);
  const values = Object.values(object);
  let index = 0;
  const changed = inList(
    values,
    (member) => {
      const key = keys[index++] as string;
      const action =
        key === 'value' || key === 'Value' ? actionOfPair(object, pass.policy) : pass.policy.actionFor(key);
      const change = (json: unknown): unknown =>
        action === 'keep' || (action === 'withhold-text' && !holdsText(json))
          ? inValue(json, depth + 1, pass)
          : placeholderFor(json, pass.placeholder);
      if (!(member instanceof Repeated)) return change(member);
      const each = inList(member.values, change, depth);
      return each === member.values ? member : new Repeated([...each]);
    },
    depth,
  );
  return changed === values ? object : Object.fromEntries(keys.map((key, at) => [key, changed[at]]));
}

/** OTLP attributes, Jaeger tags and lists of headers or variables name a value in a field beside it. */
function actionOfPair(pair: JsonObject, policy: CapturePolicy): Action {
  const names = [pair.key, pair.name, pair.Key, pair.Name].flatMap(occurrences);
  const actions = names.map((name) => (typeof name === 'string' ? policy.actionFor(name) : 'keep'));
  return actions.find((action) => action !== 'keep') ?? 'keep';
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

const placeholderFor = (json: unknown, placeholder: string): unknown =>
  anyValueKind(json) === undefined ? placeholder : { stringValue: placeholder };

function inString(text: string, depth: number, pass: Pass): string {
  if (text.startsWith('[withheld')) pass.lookalikes.add(text);
  if (!text.includes(':')) return text;
  const json = parseEmbedded(text);
  if (json === undefined) return inBrokenJson(text, pass);
  try {
    const changed = inValue(json, depth + 1, pass);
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
    const action = index < copied ? 'keep' : pass.policy.actionFor(key);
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
