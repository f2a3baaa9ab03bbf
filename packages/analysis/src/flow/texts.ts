import { isPlainKey } from '@acs/model';
import { decodedText, type Leaf } from '@acs/text';
import type { Piece } from '../content/piece.ts';
import type { Allowance } from './allowance.ts';
import { printedParts } from './printed.ts';

export interface PieceText extends Leaf {
  /** It is the last key of its path, and no value. */
  readonly isKey?: true;
}

/** A value that is cut may look like another, so the cut is at white space or, failing that, leaves out a value's length. */
const cut = (text: string, length: number): string =>
  text.slice(0, Math.max(text.lastIndexOf(' ', length), text.lastIndexOf('\n', length), length - 512, 0));

const TAGS = /[\u{E0020}-\u{E007E}]+/gu;
const TAG_SPACE = '\u{E0020}';

const mayBeValue = (word: string = ''): boolean => /[@\d]|\.\w/.test(decodedText(word));

/** A sentence in tag characters needs no space around it. Spelt out in place, a value at its edge joins its neighbour. */
function* gluedTags(text: string): Generator<string> {
  for (const { 0: run, index } of text.includes(TAG_SPACE) ? text.matchAll(TAGS) : []) {
    const words = run.split(TAG_SPACE);
    const joins = (word: string | undefined, at: number): boolean => /\S/.test(text.charAt(at)) && mayBeValue(word);
    if (words.length > 3 && (joins(words[0], index - 1) || joins(words.at(-1), index + run.length))) yield run;
  }
}

/** As much of a piece's texts as there is room for. Results often have ids and addresses as keys, so those are texts too. */
export function* textsIn(piece: Piece, side: 'intakeText' | 'outletText', allowance: Allowance): Generator<PieceText> {
  const room = (length: number): number =>
    allowance.take(side, piece.stepId, allowance.take('pieceText', piece.stepId, length));
  allowance.renew('pieceText');
  let before: readonly string[] = [];
  for (const { path, text } of piece.leaves) {
    for (const [depth, key] of path.entries()) {
      if (key === before[depth] || (isPlainKey(key) && !(side === 'intakeText' && /\D.*\d/.test(key)))) continue;
      if (room(key.length) < key.length) return;
      yield { path: path.slice(0, depth + 1), text: key, isKey: true };
    }
    before = path;
    const length = room(text.length);
    const read = length < text.length ? cut(text, length) : text;
    for (const part of side === 'intakeText' ? [...printedParts(read), ...gluedTags(read)] : [read])
      yield { path, text: part };
    if (length < text.length) return;
  }
}
