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

/** Keeps what is being read in its place on the screen when new evidence adds rows above it. */
export function useScrollAnchor(rows: GraphWindow | undefined, scroller: Scroller): void {
  const before = useRef(rows);
  useLayoutEffect(() => {
    const old = before.current;
    before.current = rows;
    if (old && rows && old !== rows) scroller.shift(drift(old, rows, scroller.read()));
  });
}
