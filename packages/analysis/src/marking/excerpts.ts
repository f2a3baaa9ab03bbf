import { type Excerpt, type Marked, quote } from '@acs/model';
import { decodedText, type Stretch } from '@acs/text';
import { addTo } from '../base/lists.ts';
import type { PieceText } from '../flow/texts.ts';
import { offsetsAsWritten } from './as-written.ts';

/** Where a value stands in the decoded form of a text. Equal values have equal keys. */
export interface Mark extends Stretch {
  readonly text: PieceText;
  readonly key: string;
}

const MARKS = 20;
const CONTEXT = 240;
const LONGEST_MARK = 2000;

/** Splits no surrogate pair. */
const cutAt = (text: string, at: number): number =>
  Math.max(0, Math.min(text.length, (text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at));

function excerptsIn({ path, text: given }: PieceText, marks: readonly Mark[]): Excerpt[] {
  const decoded = marks.toSorted((a, b) => a.start - b.start).flatMap(({ start, end }) => [start, end]);
  const written = offsetsAsWritten(given, decoded);
  const [text, offsets] = written ? [given, written] : [decodedText(given), decoded];
  const excerpts: Excerpt[] = [];
  for (let at = 0; at < offsets.length; ) {
    const before = cutAt(text, (offsets[at] ?? 0) - CONTEXT);
    const parts: Excerpt['parts'][number][] = [];
    let done = before;
    const add = (to: number, isMarked: boolean): void => {
      if (to > done) parts.push({ text: text.slice(done, to), isMarked });
      done = Math.max(done, to);
    };
    let isCut = false;
    do {
      const [start = 0, end = 0] = offsets.slice(at, at + 2);
      add(start, false);
      add(Math.min(end, cutAt(text, start + LONGEST_MARK)), true);
      isCut = done < end;
      at += 2;
    } while (!isCut && (offsets[at] ?? Number.POSITIVE_INFINITY) - done <= 2 * CONTEXT);
    if (!isCut) add(cutAt(text, done + CONTEXT), false);
    excerpts.push({ path: quote(path.join('.')), parts, before, after: text.length - done, isDecoded: !written });
  }
  return excerpts;
}

/** Each value's first place is shown before any value's second. */
export function marked(marks: readonly Mark[]): Marked {
  const firsts = new Map<string, Mark>();
  for (const mark of marks) if (!firsts.has(mark.key)) firsts.set(mark.key, mark);
  const chosen = new Set([...firsts.values()].slice(0, MARKS));
  for (const mark of marks) if (chosen.size < MARKS) chosen.add(mark);
  const byText = new Map<PieceText, Mark[]>();
  for (const mark of marks) if (chosen.has(mark)) addTo(byText, mark.text, mark);
  return {
    excerpts: [...byText].flatMap(([text, own]) => excerptsIn(text, own)),
    shown: chosen.size,
    total: marks.length,
  };
}
