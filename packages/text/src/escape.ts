import type { Quoted, Sentence } from '@acs/model';
import { plural } from './format.ts';

/** Characters that draw nothing, or that act on the text around them. As the body of a character class. */
export const HIDDEN = String.raw`\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}`;

const NEEDS_ESCAPE = new RegExp(String.raw`[\\${HIDDEN}]`, 'gu');
const SHORT_ESCAPES: ReadonlyMap<string, string> = new Map([
  ['\\', '\\\\'],
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
]);

export const codePointHex = (character: string): string =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

/** One inert line, for wherever text cannot be marked up. Backslashes are doubled, so no two texts escape alike. */
export const escapeText = (text: string): string =>
  text.replace(NEEDS_ESCAPE, (character) => SHORT_ESCAPES.get(character) ?? `\\u{${codePointHex(character)}}`);

/** A trace value between quotes that it cannot close, followed by how much of it was cut. */
export function quotedText({ value, omitted }: Quoted): string {
  const text = `"${escapeText(value).replaceAll('"', '\\"')}"`;
  return omitted ? `${text} (and ${plural(omitted, 'more character')})` : text;
}

export const sentenceText = (sentence: Sentence): string =>
  sentence.map((part) => (typeof part === 'string' ? part : quotedText(part))).join('');
