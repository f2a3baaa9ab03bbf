import { isUtf8 } from 'node:buffer';
import { randomInt } from 'node:crypto';

/** 56 random bits that no sender can know, in characters that JSON writes as they are. Neither is ever stored. */
const secretWord = (): string => String.fromCharCode(...Array.from({ length: 4 }, () => 0x4e00 + randomInt(1 << 14)));
const NOT_UTF8 = secretWord();
const SENT_REPLACEMENT = secretWord();

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/**
 * The text of a reply or request that holds many records in one JSON value. Bytes that are not UTF-8 become a mark, so
 * the value still parses and `readValue` rejects just the records that they were in. A U+FFFD that was sent stays one.
 */
export function jsonText(bytes: Buffer): string {
  const decoder = new TextDecoder();
  if (isUtf8(bytes)) return decoder.decode(bytes);
  const setAside = bytes.toString('latin1').replaceAll(asBytes('\ufffd'), asBytes(SENT_REPLACEMENT));
  return decoder
    .decode(Buffer.from(setAside, 'latin1'))
    .replace(/\ufffd[^"\\]*/g, NOT_UTF8)
    .replaceAll(SENT_REPLACEMENT, '\ufffd');
}

export const wasNotUtf8 = (text: string): boolean => text.includes(NOT_UTF8);
