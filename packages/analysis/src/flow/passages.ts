import { decodedText, type Leaf } from '@acs/text';
import { withLineEnds } from './letters.ts';

const WORDS = 8;
const LETTER = /[\p{L}\p{N}]/u;
const [LOW_BASE, HIGH_BASE] = [0xc2b2ae35, 0x27d4eb2f];
const powerOf = (base: number): number => Array.from({ length: WORDS }).reduce<number>((p) => Math.imul(p, base), 1);
const [LOW_POWER, HIGH_POWER] = [powerOf(LOW_BASE), powerOf(HIGH_BASE)];

/** A letter or digit in one case, or 0 for any other character. By way of the capital, both small sigmas are one. */
function fold(point: number): number {
  const sign = String.fromCodePoint(point);
  return LETTER.test(sign) ? (sign.toUpperCase().toLowerCase().codePointAt(0) ?? point) : 0;
}
const ASCII = Uint8Array.from({ length: 128 }, (_, point) => fold(point));

/**
 * Visits each run of eight words in a decoded text, with its offsets and a number that stands for it in any case.
 * The number has 52 bits, so two of a million passages are the same by chance once in ten thousand sessions.
 * Every word of a session's content passes here, so it makes no object for one.
 */
export function passagesIn(decoded: string, visit: (passage: number, start: number, end: number) => void): void {
  if (decoded.length < 2 * WORDS - 1) return;
  const text = withLineEnds(decoded);
  const [starts, lows, highs] = [new Int32Array(WORDS), new Int32Array(WORDS), new Int32Array(WORDS)];
  let [count, start, wordLow, wordHigh, low, high] = [0, -1, 0, 0, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    const point = text.codePointAt(at) ?? 0;
    const letter = point < ASCII.length ? (ASCII[point] ?? 0) : fold(point);
    if (letter !== 0) {
      if (start < 0) start = at;
      wordLow = Math.imul((wordLow ^ (wordLow >>> 13)) + letter, 0x9e3779b1);
      wordHigh = Math.imul((wordHigh ^ (wordHigh >>> 15)) + letter, 0x85ebca6b);
    } else if (start >= 0) {
      const slot = count++ % WORDS;
      low = (Math.imul(low, LOW_BASE) + wordLow - Math.imul(lows[slot] ?? 0, LOW_POWER)) | 0;
      high = (Math.imul(high, HIGH_BASE) + wordHigh - Math.imul(highs[slot] ?? 0, HIGH_POWER)) | 0;
      starts[slot] = start;
      lows[slot] = wordLow;
      highs[slot] = wordHigh;
      if (count >= WORDS) visit((high >>> 12) * 2 ** 32 + (low >>> 0), starts[count % WORDS] ?? 0, at);
      start = -1;
      wordLow = wordHigh = 0;
    }
    if (point > 0xffff) at++;
  }
}

export function passagesOf(texts: Iterable<Leaf>): Set<number> {
  const passages = new Set<number>();
  for (const { text } of texts) passagesIn(decodedText(text), (passage) => passages.add(passage));
  return passages;
}
