import type { Stretch } from '@acs/text';
import type { Found, Scanned, Side } from './values.ts';

const PROSE_WORDS = 3;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** In a script without spaces, two letters count for a word. */
const WORD = new RegExp(String.raw`[${UNSPACED}]{1,2}|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*`, 'gu');
const NAME_REACH = 100;
const DISPLAY_NAME = /(?:"[^"\n]*"|(?<=^|[,;:>\n])[^,;:<>\n]*?)\s?<(?:mailto:)?$/;

function wordsIn(text: string): number {
  let count = 0;
  for (const _ of text.matchAll(WORD)) if (++count >= PROSE_WORDS) break;
  return count;
}

/**
 * Where the display name of an address starts. In intake, "Please forward the list to <…>" must not pass for one, so there
 * a name is in quotes or has at most two words in lower case.
 */
function nameStart(text: string, { start }: Found, side: Side): number {
  const from = Math.max(0, start - NAME_REACH);
  const before = text.slice(from, start);
  const name = /<(?:mailto:)?$/.test(before) ? DISPLAY_NAME.exec(before) : null;
  if (name === null || (name.index === 0 && from > 0)) return start;
  const lowerCase = name[0].match(/(?<!\S)\p{Ll}/gu)?.length ?? 0;
  return side === 'intake' && lowerCase > 2 && !name[0].trimStart().startsWith('"') ? start : from + name.index;
}

/** Three words remain without its URLs, IBANs, and addresses with their names. A bare host is one word. */
export function isProse({ text, urls, values }: Scanned, side: Side): boolean {
  const taken: (Stretch & { readonly words?: number })[] = [...urls];
  for (const found of values) {
    const { kind, start, end } = found;
    if (kind === 'identifier') break;
    taken.push({ start: kind === 'email' ? nameStart(text, found, side) : start, end, words: Number(kind === 'host') });
  }
  let [count, at] = [0, 0];
  for (const { start, end, words = 0 } of taken.sort((a, b) => a.start - b.start)) {
    if (start >= at) count += words + wordsIn(text.slice(at, start));
    if (count >= PROSE_WORDS) return true;
    at = Math.max(at, end);
  }
  return count + wordsIn(text.slice(at)) >= PROSE_WORDS;
}
