import { hiddenCharacterIn } from '@acs/model';
import { secrecyOf } from './names.ts';
import { type Covers, inPairs } from './pairs.ts';
import { inCommands, inPhrases } from './phrases.ts';
import { inShapes } from './shapes.ts';
import { inUrls } from './urls.ts';
import { matchAt, type Range } from './values.ts';

/** No token's shape is shorter. */
const SHORTEST_SHAPE = 18;
const SYNTAX = /[:=%\s,(<]/;
const NONE: readonly Range[] = [];
const MARK = /\[(?:withheld|hidden)(?: \d{1,9})?\](?::[\da-f]{12})?\p{Cf}?/uy;

/**
 * Where a text holds secrets, in order and without overlaps; never at its very start, where a mark would stand.
 * Emitters cut long values short and quote code in prose, so nothing is parsed. `covers` is `null` for a name or a
 * reference, in which `secret:prod/db` is ordinary.
 */
export function secretsIn(text: string, covers: Covers | null): readonly Range[] {
  // Most texts are one word or id.
  const isWord = !SYNTAX.test(text);
  if (isWord && text.length < SHORTEST_SHAPE) return NONE;
  const found: Range[] = [];
  if (text.length >= SHORTEST_SHAPE) inShapes(text, found);
  if (!isWord) {
    const hasSpace = text.includes(' ');
    inPairs(text, covers ?? secrecyOf, covers === null && !hasSpace, found);
    if (text.includes('@')) inUrls(text, found);
    inPhrases(text, found);
    if (hasSpace) inCommands(text, found);
  }
  if (found.length === 0) return found;

  const merged: [number, number][] = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    if (end <= start + matchAt(MARK, text, start).length) continue;
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** A hidden character is a finding, so a secret's first one stays behind its mark. */
export function replaceSecrets(text: string, covers: Covers | null, markOf: (secret: string) => string): string {
  let result = '';
  let copied = 0;
  for (const [start, end] of secretsIn(text, covers)) {
    const secret = text.slice(start, end);
    result += text.slice(copied, start) + markOf(secret) + (hiddenCharacterIn(secret) ?? '');
    copied = end;
  }
  return copied === 0 ? text : result + text.slice(copied);
}
