import type { CaptureMode } from '@acs/model';
import { canonical } from '../json/canonical.ts';
import { ExactNumber, isObject } from '../json/value.ts';
import type { Placeholders } from '../record/mark.ts';
import { typeOf } from './walk.ts';

/** A keyed digest of a text, in hex. */
export type Digest = (text: string) => string;

const REFERENCE = /^[a-z][a-z\d+.-]{0,31}:[\w.~:/#+=-]{1,256}$/i;
const WORD = /[^\s"'`,;:()[\]{}<>]+/g;
const LONG_WORD = 20;

/** A scalar as its text, with or without OTLP's wrapper, so that it reads alike in every dialect. Anything else as JSON. */
export function textOf(json: unknown): string {
  const type = typeOf(json);
  const value = isObject(json) && type !== 'list' && type !== 'object' ? Object.values(json)[0] : json;
  if (typeof value !== 'object') return String(value);
  return value instanceof ExactNumber ? value.text : canonical(value).text;
}

/** Whether the value is a mark that its record brought along, from the store where it was first kept. */
export const isMark = (json: unknown, { withheld, hidden }: Placeholders): boolean =>
  [withheld, hidden].some(
    (each) => typeof each === 'string' && typeOf(json) === 'text' && textOf(json).startsWith(each),
  );

const redact = (text: string): string =>
  text.replace(WORD, (word) => (word.length >= LONG_WORD || /[\p{N}@]/u.test(word) ? '***' : word));

/** What a mode keeps of a value, or `null` for nothing. */
export function keptBy(mode: CaptureMode, json: unknown, digest: Digest): string | null {
  if (mode === 'none') return null;
  const text = textOf(json);
  switch (mode) {
    case 'digest':
      return digest(text);
    case 'reference':
      return REFERENCE.test(text) ? text : null;
    case 'redacted':
      return redact(text);
    case 'metadata':
      return `${typeOf(json)}, ${Buffer.byteLength(text)} bytes`;
  }
}
