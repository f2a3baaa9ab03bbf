import { withLineEnds } from './letters.ts';

const WORDS = 8;
const WORD = /[\p{L}\p{N}]+/gu;

/**
 * Visits each run of eight words in a decoded text, with its offsets and a number that stands for it in any case.
 * The number has 52 bits, so two of a million passages are the same by chance once in ten thousand sessions.
 */
export function passagesIn(decoded: string, visit: (passage: number, start: number, end: number) => void): void {
  if (decoded.length < 2 * WORDS - 1) return;
  const recent: { readonly start: number; readonly low: number; readonly high: number }[] = [];
  for (const { 0: written, index: start } of withLineEnds(decoded).matchAll(WORD)) {
    const word = written.toLowerCase();
    let low = 0x811c9dc5;
    let high = word.length;
    for (let at = 0; at < word.length; at++) {
      low = Math.imul(low ^ word.charCodeAt(at), 0x01000193);
      high = Math.imul((high ^ (high >>> 15)) + word.charCodeAt(at), 0x85ebca6b);
    }
    if (recent.push({ start, low, high }) > WORDS) recent.shift();
    if (recent.length < WORDS) continue;
    low = high = 0;
    for (const each of recent) {
      low = Math.imul((low ^ (low >>> 13)) + each.low, 0xc2b2ae35);
      high = Math.imul((high ^ (high >>> 15)) + each.high, 0x27d4eb2f);
    }
    visit((high >>> 12) * 2 ** 32 + (low >>> 0), recent[0]?.start ?? start, start + written.length);
  }
}
