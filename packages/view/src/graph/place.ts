import type { Row } from '../family/order.ts';
import { stepRef } from '../words/step-ref.ts';
import type { DrawnRow } from './fold.ts';
import type { FramedRun } from './frames.ts';
import type { Link } from './links.ts';
import {
  CARD_HEIGHT,
  type Columns,
  FRAME_HEAD,
  FRAME_PADDING,
  LABEL_HEIGHT,
  LABELLED_ROW_GAP,
  MARGIN,
  REJECTED_INDENT,
  ROW_GAP,
  STRIP_HEIGHT,
} from './metrics.ts';
import { inGutter, type NoteContent, noteHeight } from './notes.ts';
import { stripOf } from './strip.ts';
import type { Box, GraphNote, Overlays } from './types.ts';

/** Room is kept above a card for the labels of this many side links. */
export const LABELLED_SLOTS = 2;
const NOTE_GAP = 6;

export interface Placement {
  /** By row. No card stands higher than the one before it. */
  readonly boxes: readonly Box[];
  readonly notes: readonly GraphNote[];
  readonly height: number;
}

interface Plan {
  readonly rows: readonly DrawnRow[];
  readonly links: readonly Link[];
  readonly runs: readonly FramedRun[];
  readonly notes: ReadonlyMap<DrawnRow, readonly NoteContent[]>;
  readonly columns: Columns;
  readonly overlays: Overlays;
}

function placeNote(content: NoteContent, row: Row, card: Box, gutterY: number, columns: Columns): GraphNote {
  const middle = card.y + CARD_HEIGHT / 2;
  const note = { ...content, ...stepRef(row), id: `${row.step.id}.${content.type}`, height: noteHeight(content) };
  if (!inGutter(content, row)) {
    const x = columns.laneX(row.childLane ?? 0);
    const points = [card.x + card.width, x].map((end) => ({ x: end, y: middle }));
    return { ...note, x, y: card.y, width: columns.cardWidth, points };
  }
  const y = Math.max(card.y - 3, gutterY);
  const start = { x: MARGIN + columns.noteWidth, y: y + CARD_HEIGHT / 2 + 3 };
  const bend = start.y === middle ? [] : [start.y, middle].map((at) => ({ x: start.x + 5, y: at }));
  return { ...note, x: MARGIN, y, width: columns.noteWidth, points: [start, ...bend, { x: card.x, y: middle }] };
}

/** Gives every row its height on the page, in one pass from the top. */
export function placeRows({ rows, links, runs, notes, columns, overlays }: Plan): Placement {
  const gaps = new Uint8Array(rows.length).fill(ROW_GAP);
  const labels = new Uint8Array(rows.length);
  const beside = new Set<Row>();
  for (const { to, way, slot } of links) {
    if (way === 'across') beside.add(to);
    if (way === 'down' || way === 'back') gaps[to.index] = LABELLED_ROW_GAP;
    if (way === 'side') labels[to.index] = Math.min(slot + 1, LABELLED_SLOTS) * LABEL_HEIGHT + NOTE_GAP;
  }
  const opens = new Set(runs.map((run) => run.first));
  const closes = new Set(runs.map((run) => run.last));
  const head = (row: DrawnRow | undefined): number => (row && opens.has(row) ? FRAME_HEAD : 0);

  const boxes: Box[] = [];
  const placed: GraphNote[] = [];
  let [y, bottom, gutterY] = [0, 0, 0];
  for (const row of rows) {
    const own = notes.get(row) ?? [];
    if (!beside.has(row)) {
      const next = rows[row.index + 1];
      const room = labels[row.index] ?? 0;
      y =
        bottom + Math.max(gaps[row.index] ?? 0, room) + Math.max(head(row), next && beside.has(next) ? head(next) : 0);
      // A tall note may run on past later rows, unless one of them needs the gutter too.
      if (room > 0 || own.length > 0) y = Math.max(y, gutterY + room + 3);
    }
    const indent = !row.fold && row.step.kind === 'rejectedRequest' ? REJECTED_INDENT : 0;
    const height = CARD_HEIGHT + (!row.fold && stripOf(row.step, overlays) ? STRIP_HEIGHT : 0);
    const box = { x: columns.laneX(row.lane) + indent, y, width: columns.cardWidth - indent, height };
    boxes.push(box);
    bottom = Math.max(bottom, y + height + (closes.has(row) ? FRAME_PADDING : 0));
    for (const content of own) {
      const note = placeNote(content, row, box, gutterY, columns);
      placed.push(note);
      if (inGutter(content, row)) gutterY = note.y + note.height + NOTE_GAP;
      else bottom = Math.max(bottom, note.y + note.height);
    }
  }
  return { boxes, notes: placed, height: Math.max(bottom, gutterY) + 2 * ROW_GAP };
}
