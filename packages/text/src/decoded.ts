import { isPlainText, untagged } from './findable.ts';

/** Line ends and tabs separate words, so they stay. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t-\r\u0085]/gu;
const URL = /:\/\/\S+/g;
const ESCAPES = /(?:%[\da-f]{2}){1,1000}/gi;

const utf8 = new TextDecoder();
const bytesOf = (escapes: string): Uint8Array =>
  Uint8Array.from(escapes.split('%').slice(1), (hex) => Number.parseInt(hex, 16));

const plain = (text: string): string =>
  isPlainText(text) ? text : untagged(text).replace(INVISIBLE, '').normalize('NFKC');

/** Content as a model or a server would take it: tags spelt out, nothing invisible, NFKC, and URLs percent-decoded. */
export function decodedText(text: string): string {
  const seen = plain(text);
  if (!seen.includes('%')) return seen;
  return seen.replace(URL, (url) => url.replace(ESCAPES, (escapes) => plain(utf8.decode(bytesOf(escapes)))));
}
