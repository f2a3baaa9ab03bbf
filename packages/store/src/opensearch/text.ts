import { hash } from 'node:crypto';
import type { Pattern } from '@acs/model';
import { compress, decompress, toColumn } from '../codec.ts';

/** Lucene refuses a term of over 32,766 bytes, and a character of a keyword takes up to four. */
const LONGEST_KEYWORD = 4000;
const SHIFT = 0x10000 - 0xd800;
/** No character of a text is written as this one. */
const LONG = '\u{10800}';

/** As the embedded store makes it, since a tombstone that is migrated has no id to make another from. */
export const idDigest = (id: string): string => hash('sha256', toColumn(id), 'base64url');

export const digestOf = (text: string): string => hash('sha256', JSON.stringify(text), 'base64url').slice(0, 22);

/** One character for each UTF-16 unit, so that lone surrogates stay apart and wildcards match as they do in memory. */
const shifted = (text: string): string =>
  text.replace(/[\ud800-\udfff]/g, (unit) => String.fromCodePoint(unit.charCodeAt(0) + SHIFT));

export const isLong = (text: string): boolean => text.length > LONGEST_KEYWORD;
export const isLongKeyword = (keyword: string): boolean => keyword.startsWith(LONG);

/** A long text is found by its digest, and is kept whole beside the keywords. */
export const toKeyword = (text: string): string => (isLong(text) ? LONG + digestOf(text) : shifted(text));

export const fromKeyword = (keyword: string): string =>
  keyword.replace(/[\u{10000}-\u{107ff}]/gu, (unit) => String.fromCharCode((unit.codePointAt(0) ?? 0) - SHIFT));

export const toWildcard = (pattern: Pattern): string =>
  pattern.map((piece) => shifted(piece).replace(/[*?\\]/g, '\\$&')).join('*');

export const pack = (text: string): string => compress(text).toString('base64');
export const unpack = (packed: string): string => decompress(Buffer.from(packed, 'base64'));
