import { plainLetters } from '@acs/model';
import { isPlainText, untagged } from './findable.ts';

/** Line ends and tabs separate words, so they stay. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t-\r\u0085]/gu;
const ESCAPES = /(?:%[\da-f]{2}){1,1000}/gi;
const SCHEME = /[a-z][a-z\d+]*$/i;
const LONGEST_SCHEME = 20;
/** White space, or what closes a URL in HTML, Markdown, code or a printed list. */
const URL_END = /[\s"<>`]|\]\(|'[,)}\]]|\\n|$/g;

const utf8 = new TextDecoder();
const bytesOf = (escapes: string): Uint8Array =>
  Uint8Array.from(escapes.split('%').slice(1), (hex) => Number.parseInt(hex, 16));

const plain = (text: string): string =>
  isPlainText(text) ? text : plainLetters(untagged(text).replace(INVISIBLE, ''));

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface Decoded {
  readonly text: string;
  /** Where its URLs are, each with its text before percent-decoding, which may put spaces and slashes anywhere. */
  readonly urls: readonly (Stretch & { readonly written: string })[];
}

/** Content as a model or a server would take it: tags spelt out, nothing invisible, NFKC, and URLs percent-decoded. */
export function decoded(given: string): Decoded {
  const seen = plain(given);
  const urls: Decoded['urls'][number][] = [];
  let [text, done] = ['', 0];
  for (let at = seen.indexOf('://'); at >= 0; at = seen.indexOf('://', done)) {
    const from = at - (SCHEME.exec(seen.slice(Math.max(done, at - LONGEST_SCHEME), at))?.[0].length ?? 0);
    URL_END.lastIndex = at;
    const written = seen.slice(from, URL_END.exec(seen)?.index);
    text += seen.slice(done, from);
    const start = text.length;
    text += written.replace(ESCAPES, (escapes) => plain(utf8.decode(bytesOf(escapes))));
    urls.push({ start, end: text.length, written });
    done = from + written.length;
  }
  return { text: text + seen.slice(done), urls };
}

export const decodedText = (text: string): string => decoded(text).text;
