import type { Row } from '../family/order.ts';
import type { StepRef } from '../words/step-ref.ts';
import { stepRef } from '../words/step-ref.ts';
import { cardFacts, reportsDeniedRun } from './card-facts.ts';
import type { DrawnRow } from './fold.ts';
import { boxOf, type GraphLayout } from './layout.ts';
import { type Link, linkSpan } from './links.ts';
import { routeLink } from './route.ts';
import type { Box, GraphCard, GraphWindow } from './types.ts';

/** Of the selection's edges that are not always drawn, the nearest so many are, and as many of a cone's. */
const MAX_SELECTION_EDGES = 24;

export interface WindowRequest {
  readonly count: number;
  /** The selected step. The window is centred on it unless `from` or `y` is given. */
  readonly stepId?: string | undefined;
  /** The first row. */
  readonly from?: number | undefined;
  /** The height to centre on. */
  readonly y?: number | undefined;
}

function rowAt(boxes: readonly Box[], y: number): number {
  let [low, high] = [0, boxes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((boxes[middle]?.y ?? 0) < y) low = middle + 1;
    else high = middle;
  }
  return low;
}

function cardsOf(layout: GraphLayout, rows: readonly DrawnRow[], near: readonly Link[]): GraphCard[] {
  const undrawn = new Map<Row, number>();
  const afterDeny = new Set<Row>();
  for (const { edge, from, to, always } of near) {
    if (!always) for (const end of new Set([from, to])) undrawn.set(end, (undrawn.get(end) ?? 0) + 1);
    if (reportsDeniedRun(layout.family, edge)) afterDeny.add(to);
  }
  return rows.map((row) => ({
    ...cardFacts(layout, row, afterDeny.has(row)),
    ...boxOf(layout, row),
    row: row.index,
    position: row.position,
    undrawnEdges: undrawn.get(row) ?? 0,
  }));
}

/** Cuts `count` rows out of a layout, with whatever is drawn beside them or passes through. */
export function cutWindow(layout: GraphLayout, request: WindowRequest): GraphWindow {
  const { rows, boxes, links } = layout;
  const selected = request.stepId === undefined ? undefined : layout.rowOf(request.stepId);
  const centre = request.y === undefined ? (selected?.index ?? 0) : rowAt(boxes, request.y);
  const centred = Math.max(0, Math.min(centre - Math.floor(request.count / 2), rows.length - request.count));
  const from = Math.min(request.from ?? centred, rows.length);
  const to = Math.min(from + request.count, rows.length);
  const top = from === 0 ? 0 : (boxes[from]?.y ?? layout.height);
  const bottom = boxes[to]?.y ?? layout.height;

  const inside = (box: Box): boolean => box.y <= bottom && box.y + box.height >= top;
  const passes = (link: Link): boolean =>
    Math.min(link.from.index, link.to.index) < to && Math.max(link.from.index, link.to.index) >= from;
  const near = links.filter(passes);
  const own = links
    .filter((link) => !link.always && (link.from === selected || link.to === selected))
    .sort((a, b) => linkSpan(a) - linkSpan(b));
  const cone = layout.focus?.cone?.steps;
  const paths = near.filter(
    ({ edge, always }) => !always && (cone?.get(edge.from) === edge || cone?.get(edge.to) === edge),
  );
  const extra = [own, paths].flatMap((list) => list.slice(0, MAX_SELECTION_EDGES));
  const drawn = [...near.filter((link) => link.always), ...new Set(extra)];
  /** The nearest card from a row on, in one direction. */
  const ref = (start: number, direction: 1 | -1): StepRef | null => {
    let row = rows[start];
    while (row?.fold) row = rows[row.index + direction];
    return row ? stepRef(row) : null;
  };
  const shown = rows.slice(from, to);

  return {
    extent: {
      rows: rows.length,
      steps: layout.family.rows.length,
      ...layout.undrawn,
      bypassed: layout.family.bypassed,
      width: layout.columns.width,
      height: layout.height,
      first: ref(0, 1),
      last: ref(rows.length - 1, -1),
    },
    top,
    bottom,
    cards: cardsOf(
      layout,
      shown.filter((row) => !row.fold),
      near,
    ),
    folds: shown.flatMap((row) =>
      row.fold ? { ...row.fold, ...boxOf(layout, row), row: row.index, position: row.position } : [],
    ),
    overview: layout.overview,
    notes: layout.notes.filter(inside),
    frames: layout.frames.filter(inside),
    lanes: layout.lanes.filter(inside),
    edges: drawn.map((link) => routeLink(layout, link)),
    selection: selected
      ? {
          ...stepRef(selected),
          ...boxOf(layout, selected),
          row: selected.index,
          position: selected.position,
          previous: ref(selected.index - 1, -1),
          next: ref(selected.index + 1, 1),
          hiddenEdges: Math.max(0, own.length - MAX_SELECTION_EDGES),
        }
      : null,
  };
}
