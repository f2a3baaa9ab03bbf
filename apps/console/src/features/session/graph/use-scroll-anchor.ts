import type { GraphWindow } from '@acs/view';
import { useLayoutEffect, useRef } from 'react';
import { overlapsRows, type Scroller } from './use-scroller.ts';

/** How far what was in sight has moved: the selection if it was, else the first card that is in both windows. */
function drift(old: GraphWindow, next: GraphWindow, view: Scroller['view']): number {
  const [was, now] = [old.selection, next.selection];
  const ofSelection = was && was.stepId === now?.stepId ? now.y - was.y : null;
  if (was && ofSelection !== null && overlapsRows(was, view)) return ofSelection;
  const heights = new Map(next.cards.map(({ stepId, y }) => [stepId, y]));
  const card = old.cards.find((each) => overlapsRows(each, view) && heights.has(each.stepId));
  return card ? Number(heights.get(card.stepId)) - card.y : (ofSelection ?? 0);
}

/**
 * Keeps what is being read in its place on the screen when rows come or go above it, and when the zoom changes.
 * With `still`, all that changed lies below a row that the reader clicked, so nothing is to move.
 */
export function useScrollAnchor(rows: GraphWindow | undefined, scroller: Scroller, still: boolean): void {
  const before = useRef({ rows, zoom: scroller.zoom, view: scroller.view });
  useLayoutEffect(() => {
    const { rows: old, zoom, view } = before.current;
    const relaid = old && rows && old !== rows;
    const moved = relaid && !still ? drift(old, rows, view) : 0;
    if (view.height > 0 && (moved !== 0 || zoom !== scroller.zoom)) {
      const selection = old?.selection;
      const pivot = !still && selection && overlapsRows(selection, view) ? selection.y - view.y : view.height / 2;
      scroller.moveTo(view.y + moved + pivot * (1 - zoom / scroller.zoom));
    }
    before.current = { rows, zoom: scroller.zoom, view: scroller.read() };
  });
}
