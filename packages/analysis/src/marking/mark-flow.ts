import { type DigestOf, type Flow, isOneOf, type MarkedFlow, type NamedValue, OUTLETS } from '@acs/model';
import { decodedText } from '@acs/text';
import type { Piece } from '../content/piece.ts';
import { Allowance } from '../flow/allowance.ts';
import { argumentOf, sideOf } from '../flow/argument.ts';
import { passagesIn, passagesOf } from '../flow/passages.ts';
import { type PieceText, textsIn } from '../flow/texts.ts';
import { type Side, scanText } from '../flow/values.ts';
import { type Mark, marked } from './excerpts.ts';

type SidedText = PieceText & { readonly side: Side };

const VALUES_NAMED = 50;

/** As the analysis reads them, and no further. */
function textsOf(pieces: readonly Piece[]): SidedText[] {
  const allowance = new Allowance();
  return pieces.flatMap((piece) => {
    const isOutlet = isOneOf(OUTLETS, piece.voice);
    const sideAt = ({ path, isKey }: PieceText): Side => (isKey ? 'outlet' : sideOf(path));
    const texts = [...textsIn(piece, isOutlet ? 'outletText' : 'intakeText', allowance)];
    return texts.map((text) => ({ ...text, side: isOutlet ? sideAt(text) : 'intake' }));
  });
}

function valueMarks(texts: readonly SidedText[], digests: readonly string[], digestOf: DigestOf) {
  const wanted = new Set(digests);
  const kinds = new Set(digests.map((digest) => digest.split('-')[0]));
  return texts.flatMap((text) =>
    scanText(text.text, text.side).values.flatMap(({ kind, value, start, end }) => {
      const key = kinds.has(kind) ? digestOf(kind, value) : '';
      return wanted.has(key) ? { text, start, end, key, value } : [];
    }),
  );
}

const namesIn = (marks: readonly { readonly key: string; readonly value: string }[]): NamedValue[] =>
  Array.from(new Map(marks.map(({ key, value }) => [key, value])), ([digest, value]) => ({ digest, value }));

/** Passages that overlap are one mark. */
function passageMarks(texts: readonly PieceText[], others: readonly PieceText[]): Mark[] {
  const wanted = passagesOf(others);
  const marks: Mark[] = [];
  for (const text of texts) {
    passagesIn(decodedText(text.text), (passage, start, end) => {
      if (!wanted.has(passage)) return;
      const last = marks.at(-1);
      if (last?.text === text && start < last.end) marks[marks.length - 1] = { ...last, end };
      else marks.push({ text, start, end, key: String(passage) });
    });
  }
  return marks;
}

/** Where a flow's values stand in its argument and in its source. `pieces` must hold those of both steps. */
export function markFlow(flow: Flow, pieces: readonly Piece[], digestOf: DigestOf): MarkedFlow {
  const outlets = pieces.filter(({ stepId, voice }) => stepId === flow.stepId && isOneOf(OUTLETS, voice));
  const sent = textsOf(outlets).filter(({ path }) => argumentOf(path) === flow.argument);
  const taken = textsOf(pieces.filter(({ stepId, voice }) => stepId === flow.from && voice === flow.origin));
  if (flow.kind === 'passage')
    return { argument: marked(passageMarks(sent, taken)), source: marked(passageMarks(taken, sent)), values: [] };
  const marks = valueMarks(sent, flow.digests, digestOf);
  return {
    argument: marked(marks),
    source: flow.from === null ? null : marked(valueMarks(taken, flow.digests, digestOf)),
    values: namesIn(marks).slice(0, VALUES_NAMED),
  };
}

/** What these digests stand for, in the form in which it is compared, as far as the pieces hold them. */
export const namedValues = (digests: readonly string[], pieces: readonly Piece[], digestOf: DigestOf): NamedValue[] =>
  namesIn(valueMarks(textsOf(pieces.filter(({ voice }) => voice !== 'model')), digests, digestOf));
