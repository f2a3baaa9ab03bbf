import { hash } from 'node:crypto';
import { type Attributes, hiddenCharacterIn, type SpanRecord } from '@acs/model';
import { NONE } from '../base/lists.ts';
import { searchStrings } from './attributes.ts';
import { shownKey } from './hidden.ts';
import type { Witness } from './witness.ts';

/** A hidden character as JSON escapes it, which Python does unless told otherwise. */
const ESCAPED = /\\u(?:202[a-e]|206[6-9]|db40)/i;
/** It always matches a whole run of backslashes, so that none is scanned twice. */
const ESCAPE = /\\+(?:u([0-9a-f]{4})|(\/)|[nrtbf])?/gi;
const JSON_START = /^\s*[{["]/;
const BOUNDARY = /["\\\n\r\t]/;
const LAYERS = 8;

/** For JSON that was cut off. An escape becomes its character, or a boundary. */
const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code?: string, slash?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (slash ?? '\n'),
  );

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isSuspect = (text: string): boolean => hiddenCharacterIn(text) !== undefined || ESCAPED.test(text);

/** The stretches between quotes and line ends, with the JSON around them taken off, that may hold a hidden character. */
function* stretchesOf(root: string): Generator<string> {
  const queue: (readonly [unknown, number])[] = [[root, 0]];
  for (const [value, layers] of queue) {
    if (Array.isArray(value)) for (const item of value) queue.push([item, layers]);
    else if (typeof value === 'object' && value !== null)
      for (const [key, member] of Object.entries(value)) queue.push([key, layers], [member, layers]);
    else if (typeof value === 'string' && isSuspect(value)) {
      const isJson = JSON_START.test(value);
      const inner = isJson && layers < LAYERS ? parsed(value) : undefined;
      if (inner !== undefined) queue.push([inner, layers + 1]);
      else yield* (isJson ? unescaped(value) : value).split(BOUNDARY);
    }
  }
}

/** Each text around hidden characters, by a digest that is the same however and wherever the text is repeated. */
export function hiddenTextsOf(span: SpanRecord): Witness['hiddenTexts'] {
  const found = new Map<string, Witness['hiddenTexts'][number]>();
  const search = (text: string | null, key: string | null): null => {
    if (text === null || !isSuspect(text)) return null;
    let isFound = false;
    const take = (stretch: string): void => {
      const codePoint = hiddenCharacterIn(stretch)?.codePointAt(0);
      if (codePoint === undefined) return;
      isFound = true;
      const digest = hash('sha256', stretch.trim()).slice(0, 32);
      if (!found.has(digest)) found.set(digest, { codePoint, key: key && shownKey(key), digest });
    };
    for (const stretch of stretchesOf(text)) take(stretch);
    // Parsing keeps only the last value of a repeated key.
    if (!isFound) take(text);
    return null;
  };
  const inAttributes = (attributes: Attributes): void => {
    for (const { key, value } of attributes) {
      search(key, key);
      searchStrings(value, (text) => search(text, key));
    }
  };
  for (const { attributes } of [span, ...span.events, ...span.links]) inAttributes(attributes);
  inAttributes(span.resource);
  const names = [span.name, span.scopeName, span.statusMessage, span.traceId, span.spanId];
  for (const name of [...names, ...span.events.map((event) => event.name)]) search(name, null);
  return found.size === 0 ? NONE : [...found.values()];
}
