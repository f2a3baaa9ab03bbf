import type { QueueItem } from '@acs/model';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { QueueSearch } from '#shared/queue-search.ts';
import { PickedActions, usePicking } from './picked.ts';
import { HEAD_HEIGHT, QueueHead, QueueRow, ROW_HEIGHT } from './queue-row.tsx';

/** Where the analyst left each search. It outlives the page, so that coming back resumes there. */
const places = new Map<string, { offset: number; rows: number; key: string | null }>();

const ROWS_AHEAD = 20;
const CHECK = 'absolute top-0 left-0 grid w-9 place-items-center accent-focus';

interface QueueListProps {
  /** Stands for the search. */
  readonly name: string;
  /** The search whose step a row opens at. */
  readonly opensAt: QueueSearch | undefined;
  readonly items: readonly QueueItem[];
  readonly total: number;
  readonly revision: number;
  /** Given while there is a further page to ask for. */
  readonly onNearEnd?: () => void;
}

export function QueueList({ name, opensAt, items, total, revision, onNearEnd }: QueueListProps): ReactNode {
  const [place] = useState(places.get(name) ?? { offset: 0, rows: 0, key: null });
  const scroller = useRef<HTMLDivElement>(null);
  const [activeKey, setActiveKey] = useState(place.key);
  const active = Math.max(
    0,
    items.findIndex(({ key }) => key === activeKey),
  );
  const Actions = use(PickedActions);
  const picking = usePicking(items, total, active, Actions !== null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // An offset into a longer list than this one may lie past its end.
    initialOffset: items.length >= place.rows ? place.offset : 0,
    overscan: 8,
    scrollMargin: HEAD_HEIGHT,
    // The active row stays mounted, or scrolling away from it would drop the keyboard's focus.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), active])].sort((a, b) => a - b),
  });

  const nearEnd = (virtualizer.range?.endIndex ?? 0) + ROWS_AHEAD >= items.length;
  useEffect(() => {
    if (nearEnd) onNearEnd?.();
  }, [nearEnd, onNearEnd]);
  useEffect(() => {
    place.key = activeKey;
    places.set(name, place);
  }, [activeKey, name, place]);

  const activeRow = (): HTMLElement | null | undefined => scroller.current?.querySelector('[data-active]');
  function moveTo(index: number): void {
    flushSync(() => setActiveKey(items[Math.max(0, Math.min(items.length - 1, index))]?.key ?? null));
    activeRow()?.focus({ preventScroll: true });
    activeRow()?.scrollIntoView({ block: 'nearest' });
  }
  useShortcuts('Sessions', [
    { keys: ['j', 'ArrowDown'], label: 'Next session', inPalette: false, run: () => moveTo(active + 1) },
    { keys: ['k', 'ArrowUp'], label: 'Previous session', inPalette: false, run: () => moveTo(active - 1) },
    { keys: ['Home'], label: 'First session', inPalette: false, run: () => moveTo(0) },
    { keys: ['End'], label: 'Last loaded session', inPalette: false, run: () => moveTo(items.length - 1) },
    {
      keys: ['Enter'],
      label: 'Open the session',
      inPalette: false,
      run: () => !document.activeElement?.closest('a, button') && activeRow()?.click(),
    },
  ]);

  return (
    <div
      ref={scroller}
      onScroll={({ currentTarget }) => {
        place.offset = currentTarget.scrollTop;
        place.rows = items.length;
      }}
      style={{ scrollPaddingTop: HEAD_HEIGHT }}
      className={clsx('-mb-px min-h-0 overflow-y-auto', Actions ? '[--gutter:36px]' : '[--gutter:12px]')}
    >
      {Actions && (
        <>
          <label className={clsx(CHECK, 'z-20 h-8')}>
            <input
              type="checkbox"
              aria-label="Select all loaded sessions"
              checked={picking.sessions.length === items.length}
              onChange={picking.toggleAll}
            />
          </label>
          <Actions picked={picking} revision={revision} />
        </>
      )}
      <QueueHead />
      <ol aria-label="Sessions, worst first" className="relative" style={{ height: items.length * ROW_HEIGHT }}>
        {virtualizer.getVirtualItems().map(({ index }) => {
          const session = items[index] as QueueItem;
          return (
            <li
              key={session.key}
              aria-posinset={index + 1}
              aria-setsize={total}
              className="group absolute inset-x-0"
              style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
            >
              <QueueRow session={session} opensAt={opensAt} active={index === active} onActivate={setActiveKey} />
              {Actions && (
                <label className={clsx(CHECK, 'h-full')}>
                  <input
                    type="checkbox"
                    aria-label={`Select session ${index + 1}`}
                    tabIndex={-1}
                    checked={picking.has(session.key)}
                    onChange={({ nativeEvent }) => picking.toggle(index, (nativeEvent as MouseEvent).shiftKey)}
                  />
                </label>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
