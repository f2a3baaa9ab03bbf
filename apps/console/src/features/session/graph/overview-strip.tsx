import type { Severity } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import type { GraphWindow, OverviewBar } from '@acs/view';
import { clsx } from 'clsx';
import { memo, type PointerEvent, type ReactNode } from 'react';
import type { Scroller } from './use-scroller.ts';

const COLOURS: Readonly<Record<Severity, string>> = {
  critical: 'bg-deny',
  high: 'bg-deny',
  medium: 'bg-ask',
  low: 'bg-modify',
};
/** In per cent. A finding's bar is taller than any other, so that colour is not all that tells them apart. */
const HEIGHTS: Readonly<Record<Severity, number>> = { critical: 100, high: 88, medium: 80, low: 72 };
const MIN_FRAME = 8;

const Bars = memo(({ bars }: { readonly bars: readonly OverviewBar[] }): ReactNode => {
  const most = Math.max(2, ...bars.map(({ steps }) => steps));
  return bars.map(({ steps, severity, bypassed, singledOut }, index) =>
    bypassed && severity !== 'critical' ? (
      <span
        key={index}
        data-bypassed
        data-severity={severity ?? undefined}
        className="relative h-full flex-1 bg-deny before:absolute before:-top-px before:left-1/2 before:size-2 before:-translate-x-1/2 before:rotate-45 before:bg-deny"
      />
    ) : (
      <span
        key={index}
        data-severity={severity ?? undefined}
        className={clsx('flex-1', severity ? COLOURS[severity] : singledOut ? 'bg-focus' : 'bg-line-strong/60')}
        style={{
          height: `${severity ? HEIGHTS[severity] : singledOut ? 56 : steps && 20 + (36 * Math.log(steps)) / Math.log(most)}%`,
        }}
      />
    ),
  );
});

/** The whole graph from left to right, with a frame around what is in sight. The keys n and p reach the same places. */
export function OverviewStrip({
  rows,
  scroller,
}: {
  readonly rows: GraphWindow;
  readonly scroller: Scroller;
}): ReactNode {
  const { view } = scroller;
  const { height, steps, bypassed } = rows.extent;
  const share = (pixels: number): string => `${Math.min(100, (100 * pixels) / height)}%`;
  function move({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    scroller.moveTo(((clientX - left) / width) * height - view.height / 2);
  }
  const width = `max(${MIN_FRAME}px, ${share(view.height)})`;
  return (
    <div className="shrink-0 border-b px-3 py-0.5">
      <div
        role="img"
        aria-label={`Overview of ${plural(steps, 'step')}${bypassed > 0 ? `, of which ${formatCount(bypassed)} ran without the Guardian` : ''}`}
        title="The whole graph. Findings are coloured, a pin is a tool that ran without the Guardian, and a taller grey bar holds more steps. Click or drag to move."
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          move(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && move(event)}
        className="relative flex h-6 cursor-pointer touch-none select-none items-end gap-0.5 p-0.5"
      >
        <Bars bars={rows.overview} />
        <span
          className="absolute inset-y-0 rounded-sm border border-focus"
          style={{ width, left: `min(${share(view.y)}, 100% - ${width})` }}
        />
      </div>
    </div>
  );
}
