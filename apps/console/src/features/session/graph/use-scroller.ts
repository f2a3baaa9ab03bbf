import type { Box } from '@acs/view';
import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { zoomFor } from './zoom.ts';

/** Browsers cap an element's height, so a taller graph scrolls more than a pixel for each pixel of the scrollbar. */
const MAX_SCROLL_HEIGHT = 8_000_000;
const REVEAL_MARGIN = 48;
/** Enough for the card of a step's result. */
const ROOM_BELOW = 72;

export interface Scroller {
  readonly ref: RefObject<HTMLElement | null>;
  readonly zoom: number;
  /** The size of what scrolls and of the pane that shows it, in pixels on the screen. */
  readonly content: Pick<Box, 'width' | 'height'>;
  readonly pane: Pick<Box, 'width' | 'height'>;
  /** What is in sight, in the graph's coordinates. */
  readonly view: Box;
  /** The same, ahead of the next render. */
  readonly read: () => Box;
  readonly onScroll: () => void;
  readonly moveTo: (y: number, x?: number) => void;
  /**
   * Leaves a box that is in sight where it is, follows one just outside, and centres one far away.
   * In centring, it makes room above for as many of the heights `causes` as fit.
   */
  readonly reveal: (box: Box, options?: { readonly centre: boolean; readonly causes: readonly number[] }) => void;
}

export const overlapsRows = (box: Box, view: Box, margin = 0): boolean =>
  box.y + box.height >= view.y - margin && box.y <= view.y + view.height + margin;

function measure(element: HTMLElement | null): Box {
  const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = element ?? {};
  return { x: scrollLeft, y: scrollTop, width: clientWidth, height: clientHeight };
}

export function useScroller({ width, height }: Pick<Box, 'width' | 'height'>, setting: string | undefined): Scroller {
  const ref = useRef<HTMLElement>(null);
  const [pane, setPane] = useState(measure(null));
  const zoom = zoomFor(setting, pane.width > 0 && width > 0 ? pane.width / width : 1);
  const content = { width: Math.floor(width * zoom), height: Math.min(height * zoom, MAX_SCROLL_HEIGHT) };
  const stretch = (sight: number): number =>
    height * zoom > content.height ? (height * zoom - sight) / (content.height - sight) : 1;
  const toView = (box: Box): Box => ({
    x: Math.round(box.x) / zoom,
    y: Math.round(box.y * stretch(box.height)) / zoom,
    width: box.width / zoom,
    height: box.height / zoom,
  });
  const read = (): Box => toView(measure(ref.current));
  const onScroll = useCallback(() => setPane(measure(ref.current)), []);

  const drawn = height > 0;
  useLayoutEffect(() => {
    if (!drawn || !ref.current) return;
    const observer = new ResizeObserver(onScroll);
    observer.observe(ref.current);
    onScroll();
    return () => observer.disconnect();
  }, [onScroll, drawn]);

  const moveTo: Scroller['moveTo'] = (y, x = read().x) => {
    ref.current?.scrollTo({ top: (y * zoom) / stretch(ref.current.clientHeight), left: x * zoom });
    onScroll();
  };
  const reveal: Scroller['reveal'] = (box, { centre, causes } = { centre: false, causes: [] }) => {
    const now = read();
    const inSight = box.y >= now.y && box.y + box.height <= now.y + now.height;
    const nearest = box.y < now.y ? box.y - REVEAL_MARGIN : box.y + box.height + REVEAL_MARGIN - now.height;
    const far = centre || !overlapsRows(box, now, 3 * REVEAL_MARGIN);
    const highest = box.y + box.height + ROOM_BELOW - now.height;
    const centred = causes
      .map((y) => y - REVEAL_MARGIN)
      .reduce((best, y) => (y >= highest ? Math.min(best, y) : best), box.y + (box.height - now.height) / 2);
    const leftmost = box.x + box.width + 12 - now.width;
    moveTo(far ? centred : inSight ? now.y : nearest, box.x < now.x ? leftmost : Math.max(now.x, leftmost));
  };
  return { ref, zoom, content, pane, view: toView(pane), read, onScroll, moveTo, reveal };
}
