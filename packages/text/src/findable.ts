import { plainLetters } from '@acs/model';
import { codePointHex, HIDDEN } from './escape.ts';

const UNSEEN = new RegExp(`[${HIDDEN}]`, 'gu');
const TAG = /[\u{E0020}-\u{E007E}]/gu;
/** A hidden character as the console shows it, or as Copy gives it. */
const SPELT_OUT = /\\u\{([\da-f]{1,5})\}|u\+([\da-f]{4})/g;

/** What a reader sees: without hidden characters, and with each letter in its plain form. */
const asSeen = (text: string): string => plainLetters(text.replace(UNSEEN, ''));

export const untagged = (text: string): string =>
  text.replace(TAG, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) & 0x7f));

/** Each form in which someone may look for hostile text: as it is, as it looks, and what its tags spell. */
export const FORMS = [
  (text: string): string => text,
  asSeen,
  (text: string): string => asSeen(untagged(text)),
] as const;

/** The same for a whole value, which may also be written as the console shows it. */
export const VALUE_FORMS: readonly ((text: string) => string)[] = [
  ...FORMS,
  (text) => text.replace(UNSEEN, (character) => `U+${codePointHex(character)}`),
];

/** All of its forms are the same. */
export const isPlainText = (text: string): boolean => !/[^ -~]/.test(text);

/** Hostile text in lower case, in each of its forms. */
export const findableText = (text: string): string =>
  (isPlainText(text) ? text : FORMS.map((form) => form(text)).join('\n')).toLowerCase();

/** For a typed word or phrase, the forms of which a `findableText` must hold one. */
export function formsToFind(typed: string): string[] {
  const text = typed.toLowerCase();
  const meant = text.replace(SPELT_OUT, (_, escaped?: string, shown?: string) =>
    String.fromCodePoint(Number.parseInt(escaped ?? shown ?? '', 16)),
  );
  return [...new Set([text, asSeen(meant).toLowerCase() || meant])];
}

export const wordsOf = (typed: string): string[] => typed.split(/[^\S\uFEFF]+/).filter(Boolean);
