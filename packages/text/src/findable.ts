import { HIDDEN } from './escape.ts';

const UNSEEN = new RegExp(`[${HIDDEN}]`, 'gu');
const TAG = /[\u{E0020}-\u{E007E}]/gu;
/** A hidden character as the console shows it, or as Copy gives it. */
const SPELT_OUT = /\\u\{([\da-f]{1,5})\}|u\+([\da-f]{4})/g;

/** What a reader sees: without hidden characters, and with each letter in its plain form. */
const asSeen = (text: string): string => text.replace(UNSEEN, '').normalize('NFKC').toLowerCase();

/** Hostile text in lower case, in every form that someone may look for: as it is, as it looks, and what its tags spell. */
export function findableText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  const untagged = text.replace(TAG, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) & 0x7f));
  return [text.toLowerCase(), asSeen(text), asSeen(untagged)].join('\n');
}

/** For each typed word, the forms of which a `findableText` must hold one. */
export function wordsToFind(typed: string): string[][] {
  return typed
    .toLowerCase()
    .split(/[^\S\uFEFF]+/)
    .filter(Boolean)
    .map((word) => {
      const meant = word.replace(SPELT_OUT, (_, escaped?: string, shown?: string) =>
        String.fromCodePoint(Number.parseInt(escaped ?? shown ?? '', 16)),
      );
      return [...new Set([word, asSeen(meant) || meant])];
    });
}
