import { originOf } from '@acs/text';
import type { Box, EdgeEnd, GraphEdge, GraphWindow } from '@acs/view';
import { touches } from './flow-elements.ts';

const MAX_STUBS = 3;
const STUB_HEIGHT = 62;
const URL_STUB_HEIGHT = 94;
const MORE_HEIGHT = 32;
const MIN_WIDTH = 88;
const GUTTER_WIDTH = 136;
const EDGES_WIDTH = 32;
const GAP = 12;

const SIDES = ['above', 'below'] as const;
export type Side = (typeof SIDES)[number];

export interface Stub {
  readonly edge: GraphEdge;
  readonly end: EdgeEnd;
  readonly y: number;
}

/** One for each step at the far end of an edge of the selection: recorded edges first, then the nearest. */
function farEnds({ edges, selection }: GraphWindow): Stub[] {
  if (!selection) return [];
  const rank = ({ edge }: Stub): number => Number(edge.basis === 'inferred');
  const distance = ({ y }: Stub): number => Math.abs(y - selection.y);
  return edges
    .filter((edge) => touches(edge, selection.stepId) && edge.from.stepId !== edge.to.stepId)
    .map((edge): Stub => {
      const [end, at] = edge.to.stepId === selection.stepId ? [edge.from, 0] : [edge.to, -1];
      return { edge, end, y: edge.points.at(at)?.y ?? 0 };
    })
    .sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b))
    .filter((stub, index, all) => all.findIndex(({ end }) => end.stepId === stub.end.stepId) === index);
}

const heightOf = ({ edge }: Stub): number => (originOf(edge.source?.value ?? '') ? URL_STUB_HEIGHT : STUB_HEIGHT);

/** How far from the view's edge a list can stand without covering a note, which it could be mistaken for. */
function clearance({ notes }: GraphWindow, view: Box, side: Side, height: number): number {
  const near = ({ y, height: own }: Box): number => (side === 'above' ? y - view.y : view.y + view.height - y - own);
  return notes
    .filter((note) => note.x < view.x + GUTTER_WIDTH)
    .sort((a, b) => near(a) - near(b))
    .reduce((at, note) => (near(note) < at + height ? Math.max(at, near(note) + note.height + GAP) : at), GAP);
}

interface Sight {
  readonly rows: GraphWindow;
  readonly view: Box;
  readonly zoom: number;
}

/** The pixels of the gutter that are in sight, left of every card and of the edges that run beside them. */
const roomIn = ({ rows, view, zoom }: Sight): number =>
  (rows.lanes.reduce((left, { x }) => Math.min(left, x), rows.selection?.x ?? 0) - EDGES_WIDTH - view.x) * zoom - GAP;

export interface StubGroup {
  readonly side: Side;
  readonly stubs: readonly Stub[];
  /** How many stand in the gutter, and where, in pixels. `null` if it has no room for one. */
  readonly place: { readonly count: number; readonly offset: number; readonly width: number } | null;
}

/** The selection's edges that leave the view, at either side that has any. */
export function stubGroups(sight: Sight): StubGroup[] {
  const { rows, view, zoom } = sight;
  const [ends, width] = [farEnds(rows), roomIn(sight)];
  const groups = SIDES.map((side) => ({
    side,
    stubs: ends.filter(({ y }) => (side === 'above' ? y < view.y : y > view.y + view.height)),
  })).filter(({ stubs }) => stubs.length > 0);
  const height = (view.height * zoom) / groups.length;
  return groups.map(({ side, stubs }) => {
    const each = Math.max(...stubs.slice(0, MAX_STUBS).map(heightOf));
    for (let count = Math.min(MAX_STUBS, stubs.length); count > 0 && width >= MIN_WIDTH; count--) {
      const needed = count * each + (count < stubs.length ? MORE_HEIGHT : 0);
      const offset = clearance(rows, view, side, needed / zoom) * zoom;
      if (offset + needed <= height) return { side, stubs, place: { count, offset, width } };
    }
    return { side, stubs, place: null };
  });
}
