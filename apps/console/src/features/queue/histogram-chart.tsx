import { type TimeRange, writeTime } from '@acs/query';
import { formatCount, plural } from '@acs/text';
import { clsx } from 'clsx';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { periodText, ticksOf } from '#lib/time-labels.ts';
import type { Histogram } from './queries.ts';

const HEIGHT = 68;
const LAYERS = [
  ['critical', 'bg-deny'],
  ['failures', 'bg-failure'],
  ['other', 'bg-line-strong/70'],
] as const;

/** Bucket indexes. With an anchor, everything from it to the cursor is being chosen. */
interface Choice {
  readonly cursor: number;
  readonly anchor?: number;
}

interface HistogramChartProps {
  /** The times that are drawn. */
  readonly what: string;
  readonly histogram: Histogram;
  readonly onNarrow: (range: TimeRange) => void;
}

export function HistogramChart({
  what,
  histogram: { buckets, widthMs, range },
  onNarrow,
}: HistogramChartProps): ReactNode {
  const [choice, setChoice] = useState<Choice | null>(null);
  const last = buckets.length - 1;
  const within = (index: number): number => Math.max(0, Math.min(last, index));
  const cursor = within(choice?.cursor ?? last);
  const anchor = within(choice?.anchor ?? cursor);
  const [low, high] = [Math.min(cursor, anchor), Math.max(cursor, anchor)];
  const chosen = choice ? buckets.slice(low, high + 1) : buckets;
  const from = chosen[0]?.start ?? 0;
  const to = from + chosen.length * widthMs;
  const sum = (layer: (typeof LAYERS)[number][0]): number => chosen.reduce((total, each) => total + each[layer], 0);
  const counts = `${plural(sum('critical') + sum('failures') + sum('other'), 'session')}, ${formatCount(sum('critical'))} critical, ${formatCount(sum('failures'))} others with decision failures`;
  const readout = `${periodText(from, to)}: ${counts}`;
  const tallest = Math.max(1, ...buckets.map(({ critical, failures, other }) => critical + failures + other));
  const share = (count: number): string => `${(count / buckets.length) * 100}%`;

  function narrow(): void {
    // The outer buckets may reach past the range, and narrowing must not widen it. Both ends are fixed times: one that
    // moved with the clock would take the range, and a view saved from it, away from the bars that were chosen.
    onNarrow({ from: writeTime(Math.max(from, range.from ?? from)), to: writeTime(Math.min(to, range.to ?? to)) });
    setChoice(null);
  }

  function under({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return within(Math.floor(((clientX - left) / width) * buckets.length));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: last }[event.key];
    if (next !== undefined) setChoice({ cursor: within(next), anchor: event.shiftKey ? anchor : undefined });
    else if (event.key === 'Escape') setChoice(null);
    else if (event.key !== 'Enter') return;
    else if (choice) narrow();
    event.preventDefault();
  }

  return (
    <>
      <div
        role="slider"
        tabIndex={0}
        aria-label={`${what}. Shift and the arrow keys choose a period, and Enter narrows to it`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={cursor}
        aria-valuetext={readout}
        onKeyDown={onKeyDown}
        onFocus={() => setChoice((held) => held ?? { cursor })}
        onBlur={() => setChoice(null)}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setChoice({ cursor: under(event), anchor: under(event) });
        }}
        onPointerMove={(event) =>
          setChoice({ cursor: under(event), anchor: event.buttons ? choice?.anchor : undefined })
        }
        onPointerUp={() => choice?.anchor !== undefined && narrow()}
        onPointerLeave={() => setChoice(null)}
        style={{ height: HEIGHT + 4 }}
        className="relative flex cursor-crosshair touch-none select-none items-end border-b outline-offset-2"
      >
        {choice && (
          <div className="absolute inset-y-0 bg-focus/15" style={{ left: share(low), width: share(chosen.length) }} />
        )}
        {buckets.map((bucket) => (
          <div key={bucket.start} className="relative min-w-0 flex-1 px-px">
            {LAYERS.map(([layer, colour]) => (
              // One critical session among thousands must still be seen.
              <div
                key={layer}
                className={colour}
                style={{ height: bucket[layer] && Math.max(2, (bucket[layer] / tallest) * HEIGHT) }}
              />
            ))}
          </div>
        ))}
      </div>
      <div aria-hidden className="relative mt-1 h-[18px] overflow-clip text-muted text-sm tabular-nums">
        {choice ? (
          <span className={clsx('absolute whitespace-nowrap text-text', low > last / 2 && 'right-0')}>{readout}</span>
        ) : (
          ticksOf(
            buckets.map(({ start }) => start),
            widthMs,
          )
            .filter(({ index }) => index < buckets.length * 0.94)
            .map(({ index, label }, nth, ticks) => (
              <span
                key={index}
                // In a narrow window a date reaches past the next tick.
                className={clsx(
                  'absolute whitespace-nowrap border-l pl-1',
                  label.includes(':') && ticks[nth - 1]?.label.includes('-') && 'max-lg:hidden',
                )}
                style={{ left: share(index) }}
              >
                {label}
              </span>
            ))
        )}
      </div>
    </>
  );
}
