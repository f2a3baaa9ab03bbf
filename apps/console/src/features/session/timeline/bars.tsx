import { formatDuration, formatTime } from '@acs/text';
import { axisTicks, type Interval, type ListedRow, longestBar } from '@acs/view';
import type { ReactNode } from 'react';
import { NotRecorded } from '#ui/text.tsx';
import { percent, placed, TRACK_LOOKS } from './tracks.ts';

const TICKS = 5;

/** Deep in a long session the ticks differ only in their milliseconds, so those are spelt out. */
function tickText(ms: number, { from, to }: Interval): string {
  const step = (to - from) / TICKS;
  if (step > 30_000 || Math.abs(ms) < 1000) return formatDuration(ms);
  return `${(ms / 1000).toFixed(Math.max(0, Math.min(7, Math.ceil(3 - Math.log10(step)))))} s`;
}

export function Axis({ period }: { readonly period: Interval }): ReactNode {
  return (
    <div aria-hidden className="relative h-[27px] overflow-hidden font-normal text-xs tabular-nums">
      {axisTicks(period, TICKS).map((ms) => (
        <span
          key={ms}
          style={{ left: `${percent(ms, period)}%` }}
          className="absolute inset-y-0 whitespace-nowrap border-l pl-1 leading-7"
        >
          {tickText(ms, period)}
        </span>
      ))}
    </div>
  );
}

function spoken({ timing: { bars, timeout } }: ListedRow): string {
  const parts = bars.map(
    ({ track, from, to }) =>
      `${TRACK_LOOKS[track].label}: at ${formatDuration(from)}, for ${formatDuration(to - from)}`,
  );
  return [...parts, ...(timeout ? [`timeout after ${formatDuration(timeout.ms)}`] : [])].join('. ');
}

/** One bar for each track, each by its own clock. */
export function Bars({ row, period }: { readonly row: ListedRow; readonly period: Interval }): ReactNode {
  const { extent, timing } = row;
  const stray = timing.stray !== null && <span className="text-ask">timed {formatTime(timing.stray)}</span>;
  if (!extent && stray) return <span className="px-2 text-sm">{stray}</span>;
  if (!extent)
    return (
      <span className="px-2 text-sm">
        Time <NotRecorded />
      </span>
    );
  const { bars, timeout, skewMs } = timing;
  const guardian = bars.find(({ track }) => track === 'guardian');
  const [start, end] = [percent(extent.from, period), percent(Math.max(extent.to, timeout?.at ?? extent.to), period)];
  const beside = 100 - end > start ? { left: `${Math.max(0, end)}%` } : { right: `${100 - Math.min(100, start)}%` };

  return (
    <div title={spoken(row)} className="relative h-[25px] overflow-hidden">
      <span className="sr-only">{spoken(row)}</span>
      {axisTicks(period, TICKS).map((ms) => (
        <span
          key={ms}
          style={{ left: `${percent(ms, period)}%` }}
          className="absolute inset-y-0 border-line/60 border-l"
        />
      ))}
      {bars.map((bar) => (
        <span
          key={bar.track}
          data-track={bar.track}
          style={placed(bar, period)}
          className={`absolute min-w-0.5 rounded-xs ${TRACK_LOOKS[bar.track].bar}`}
        />
      ))}
      {timeout && guardian && guardian.to > timeout.at && (
        <span
          style={placed({ from: Math.max(timeout.at, guardian.from), to: guardian.to }, period)}
          className="absolute top-[10px] h-[7px] bg-failure"
        />
      )}
      {timeout && (
        <span
          data-timeout
          style={{ left: placed({ from: timeout.at, to: timeout.at }, period).left }}
          className="absolute inset-y-0.5 w-0.5 bg-failure"
        />
      )}
      <span
        style={beside}
        className="absolute inset-y-0 flex flex-col justify-center px-2 text-muted text-xs tabular-nums leading-3"
      >
        <span>
          {formatDuration(longestBar(timing) ?? 0)}
          {skewMs !== null && <span className="text-ask"> · skew {formatDuration(skewMs)}</span>}
          {stray && <> · {stray}</>}
        </span>
        {timeout && <span className="text-failure">timeout {formatDuration(timeout.ms)}</span>}
      </span>
    </div>
  );
}
