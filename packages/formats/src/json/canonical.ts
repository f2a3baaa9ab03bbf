import { checkDepth } from '../limits.ts';
import { ExactNumber, fitsDouble, type JsonObject, Repeated } from './value.ts';

export interface Canonical {
  readonly text: string;
  /** It holds a number or a repeated key that `JSON.parse` would not give back. */
  readonly exact: boolean;
}

/** Compact JSON with sorted keys. Stored evidence and its identity depend on every byte, so this must not change. */
export function canonical(value: unknown): Canonical {
  const notes = { exact: false };
  return { text: write(value, 0, notes), exact: notes.exact };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that JSON escapes.
const NEEDS_ESCAPE = /["\\\u0000-\u001f\ud800-\udfff]/;

const quote = (text: string): string => (NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`);

function write(value: unknown, depth: number, notes: { exact: boolean }): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'number' || typeof value === 'bigint' || value instanceof ExactNumber) {
    const token =
      value instanceof ExactNumber ? value.text : typeof value === 'bigint' ? `${value}` : JSON.stringify(value);
    if (value instanceof ExactNumber || (token.length > 15 && !fitsDouble(token))) notes.exact = true;
    return token;
  }
  if (typeof value !== 'object' || value === null) return 'null';
  checkDepth(depth + 1);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += (text === '' ? '' : ',') + write(item, depth + 1, notes);
    return `[${text}]`;
  }
  for (const key of Object.keys(value).sort()) {
    const member = (value as JsonObject)[key];
    if (member === undefined) continue;
    if (member instanceof Repeated) notes.exact = true;
    for (const each of member instanceof Repeated ? member.values : [member]) {
      text += `${text === '' ? '' : ','}${quote(key)}:${write(each, depth + 1, notes)}`;
    }
  }
  return `{${text}}`;
}
