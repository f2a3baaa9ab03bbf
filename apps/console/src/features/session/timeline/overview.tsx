import type { Interval, Slot, TimeOverview } from '@acs/view';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { around, placed, TRACK_LOOKS } from './tracks.ts';

interface OverviewProps {
  readonly tracks: TimeOverview['tracks'];
  readonly whole: Interval;
  readonly period: Interval | null;
  readonly onZoom: (period: Interval) => void;
}

const FILLS: Readonly<Record<Slot, string>> = {
  critical: 'fill-deny',
  bypassed: 'fill-deny',
  high: 'fill-deny',
  medium: 'fill-ask',
  low: 'fill-modify',
  active: 'fill-edge/60',
};

/** Each party's activity over the whole session, with findings as taller marks. Dragging zooms; the toolbar does the same by key. */
export function Overview({ tracks, whole, period, onZoom }: OverviewProps): ReactNode {
  const [drag, setDrag] = useState<readonly [number, number] | null>(null);
  const length = whole.to - whole.from;
  const timeAt = ({ clientX, currentTarget }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return whole.from + length * Math.max(0, Math.min(1, (clientX - left) / width));
  };
  const dragged = drag && { from: Math.min(...drag), to: Math.max(...drag) };
  const marked = dragged ?? period;

  function finish(): void {
    setDrag(null);
    if (!dragged) return;
    const isClick = dragged.to - dragged.from < length / 200;
    onZoom(isClick ? around(dragged, period ? period.to - period.from : length / 10) : dragged);
  }

  return (
    <div aria-hidden className="flex shrink-0 gap-2 border-b px-3 py-2 text-muted text-xs">
      <div className="w-24 shrink-0">
        {tracks.map(({ track }) => (
          <div key={track} className="h-4 whitespace-nowrap leading-4">
            {TRACK_LOOKS[track].label}
          </div>
        ))}
      </div>
      <div
        data-overview
        className="relative flex-1 cursor-crosshair touch-none select-none overflow-hidden"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag([timeAt(event), timeAt(event)]);
        }}
        onPointerMove={(event) => drag && setDrag([drag[0], timeAt(event)])}
        onPointerUp={finish}
        onPointerCancel={() => setDrag(null)}
      >
        {tracks.map(({ track, slots }) => (
          <svg
            key={track}
            aria-hidden="true"
            viewBox={`0 0 ${slots.length} 16`}
            preserveAspectRatio="none"
            shapeRendering="crispEdges"
            className="h-4 w-full"
          >
            {[...slots.entries()].map(
              ([x, slot]) =>
                slot && (
                  <rect
                    key={x}
                    x={x}
                    width={1}
                    y={slot === 'active' ? 5 : 1}
                    height={slot === 'active' ? 6 : 14}
                    className={FILLS[slot]}
                  />
                ),
            )}
          </svg>
        ))}
        {marked && (
          <div
            style={placed(marked, whole)}
            className="absolute inset-y-0 min-w-1 rounded-sm border border-focus bg-focus/10"
          />
        )}
      </div>
    </div>
  );
}
