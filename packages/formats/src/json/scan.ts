import { fitsDouble } from './value.ts';

export const LF = 0x0a;
export const CR = 0x0d;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const COLON = 0x3a;
const BACKSLASH = 0x5c;

/** What one pass over the bytes of an object or array tells without parsing it. */
export interface Scan {
  /** `closed` says only that its brackets balance; `open`, that the bytes ran out first. */
  readonly state: 'closed' | 'broken' | 'open';
  readonly end: number;
  readonly lineBreaks: number;
  /** Object members. If the parsed value has fewer, a key was repeated. */
  readonly members: number;
  readonly parts: number;
  readonly hasExactNumber: boolean;
}

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const isExponent = (byte: number): boolean => (byte | 0x20) === 0x65;
const isInNumber = (byte: number): boolean =>
  isDigit(byte) || byte === 0x2e || isExponent(byte) || byte === 0x2b || byte === 0x2d;

/**
 * Finds the end of the object or array that opens at `start`. It knows just enough grammar to notice a line that was
 * cut off within two more lines: a string holds no line break, and a value does not follow a value.
 */
export function scanValue(bytes: Buffer, start: number, limit: number, oneLine = false): Scan {
  let state: Scan['state'] = 'open';
  let at = start;
  let depth = 0;
  let previous = COMMA;
  let lineBreaks = 0;
  let members = 0;
  let parts = 0;
  let hasExactNumber = false;
  scanning: while (at < limit) {
    const byte = bytes[at++] as number;
    if (byte === QUOTE) {
      while (at < limit) {
        const inner = bytes[at++] as number;
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) {
          if (at < limit && (bytes[at] as number) >= 0x20) at++;
        } else if (inner < 0x20) {
          state = 'broken';
          break scanning;
        }
      }
    } else if (byte === COLON) members++;
    else if (byte === COMMA) parts++;
    else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (previous !== COMMA && previous !== COLON && previous !== OPEN_ARRAY) {
        state = 'broken';
        break;
      }
      depth++;
      parts++;
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
      if (--depth === 0) {
        state = 'closed';
        break;
      }
    } else if (byte <= 0x20) {
      if (oneLine && (byte === CR || byte === LF)) {
        state = 'broken';
        break;
      }
      if (byte === CR || (byte === LF && bytes[at - 2] !== CR)) lineBreaks++;
      continue;
    } else if (isDigit(byte)) {
      const first = at - 1;
      let exponent = false;
      while (at < limit && isInNumber(bytes[at] as number)) exponent = isExponent(bytes[at++] as number) || exponent;
      if (exponent || at - first > 15) hasExactNumber ||= !fitsDouble(bytes.toString('latin1', first, at));
    }
    previous = byte;
  }
  return { state, end: at, lineBreaks, members, parts, hasExactNumber };
}
