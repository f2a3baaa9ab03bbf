import type { Box } from '@acs/view';
import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';

/** Browsers cap an element's height, so a taller graph scrolls more than a pixel for each pixel of the scrollbar. */
const MAX_SCROLL_HEIGHT = 8_000_000;
const REVEAL_MARGIN = 48;
/** Enough for the card of a step's result. */
const ROOM_BELOW = 72;

export interface Scroller {
  readonly ref: RefObject<HTMLElement | null>;
  readonly scrollHeight: number;
  /** What is in sight, in the graph's coordinates. */
  readonly view: Box;
  /** The same, ahead of the next render. */
  readonly read: () => Box;
  readonly onScroll: () => void;
  readonly shift: (distance: number) => void;
  /**
   * Leaves a box that is in sight where it is, follows one just outside, and centres one far away.
   * In centring, it makes room above for as many of the heights `causes` as fit.
   */
  readonly reveal: (box: Box, options?: { readonly centre: boolean; readonly causes: readonly number[] }) => void;
}

export const overlapsRows = (box: Box, view: Box, margin = 0): boolean =>
  box.y + box.height >= view.y - margin && box.y <= view.y + view.height + margin;

export function useScroller(height: number): Scroller {
  const ref = useRef<HTMLElement>(null);
  const [view, setView] = useState<Box>({ x: 0, y: 0, width: 0, height: 0 });
  const scrollHeight = Math.min(height, MAX_SCROLL_HEIGHT);
  const scale = useCallback(
    (sight: number) => (height > scrollHeight ? (height - sight) / (scrollHeight - sight) : 1),
    [height, scrollHeight],
  );
  const read = useCallback((): Box => {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = ref.current ?? {};
    const y = Math.round(scrollTop * scale(clientHeight));
    return { x: Math.round(scrollLeft), y, width: clientWidth, height: clientHeight };
  }, [scale]);
  const onScroll = useCallback(() => setView(read()), [read]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(onScroll);
    if (ref.current) observer.observe(ref.current);
    onScroll();
    return () => observer.disconnect();
  }, [onScroll]);

  const reveal: Scroller['reveal'] = (box, { centre, causes } = { centre: false, causes: [] }) => {
    const now = read();
    const inSight = box.y >= now.y && box.y + box.height <= now.y + now.height;
    const nearest = box.y < now.y ? box.y - REVEAL_MARGIN : box.y + box.height + REVEAL_MARGIN - now.height;
    const far = centre || !overlapsRows(box, now, 3 * REVEAL_MARGIN);
    const highest = box.y + box.height + ROOM_BELOW - now.height;
    const centred = causes
      .map((y) => y - REVEAL_MARGIN)
      .reduce((best, y) => (y >= highest ? Math.min(best, y) : best), box.y + (box.height - now.height) / 2);
    const top = far ? centred : inSight ? now.y : nearest;
    const leftmost = box.x + box.width + 12 - now.width;
    const left = box.x < now.x ? leftmost : Math.max(now.x, leftmost);
    ref.current?.scrollTo({ top: top / scale(now.height), left });
    onScroll();
  };
  const shift = (distance: number): void => {
    if (distance === 0) return;
    ref.current?.scrollBy({ top: distance / scale(view.height) });
    onScroll();
  };
  return { ref, scrollHeight, view, read, onScroll, shift, reveal };
}
