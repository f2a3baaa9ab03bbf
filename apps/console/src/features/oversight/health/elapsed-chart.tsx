import { ELAPSED_BANDS } from '@acs/model';
import { formatDuration, plural } from '@acs/text';
import type { HealthPoint, HealthReport, Mark } from '@acs/view';
import type { ReactNode } from 'react';
import { type Across, bandScale } from './axes.ts';
import { type Drawn, Marks, percent, TICKS_HEIGHT, Ticks } from './marks.tsx';
import { elapsedText, failuresText, shortDuration } from './words.ts';

const HEIGHT = 250;

export const pointMark = (across: Across, { x, elapsed, outcome }: HealthPoint): Mark => ({
  ...across.mark(x),
  elapsed,
  outcome,
});

export function Diamond({ size }: { readonly size: number }): ReactNode {
  return <path d={`M0 ${-size}L${size} 0L0 ${size}L${-size} 0Z`} className="fill-failure" />;
}

interface ChartProps {
  readonly label: string;
  readonly report: HealthReport;
  readonly points: readonly HealthPoint[];
  readonly across: Across;
}

/** Elapsed time upwards, on one scale for all charts of a report. A cell fills its bands; a failure stands at its slowest. */
export function ElapsedChart({ label, report, points, across }: ChartProps): ReactNode {
  const timeouts = report.timeouts ? [...new Set([report.timeouts.least, report.timeouts.most])] : [];
  const bands = [...report.overTime, ...report.bySize].map(({ elapsed }) => elapsed);
  const scale = bandScale(ELAPSED_BANDS, [...bands, ...timeouts]);
  const y = (share: number): number => (1 - share) * HEIGHT;
  const most = points.reduce((largest, { count }) => Math.max(largest, count), 2);

  function draw(point: HealthPoint): Drawn {
    const { count, outcome, elapsed, slowestMs } = point;
    const [left, right] = across.place(point.x);
    const [bottom, top] = scale.place(elapsed);
    const weight = Math.log(count) / Math.log(most);
    const what = outcome === 'failed' ? failuresText(count) : plural(count, 'request');
    return {
      mark: pointMark(across, point),
      label: `${across.text(point.x)}: ${what} taking ${elapsedText(elapsed)}, the slowest ${formatDuration(slowestMs)}`,
      shape:
        outcome === 'failed' ? (
          <svg aria-hidden x={percent((left + right) / 2)} y={y(scale.share(slowestMs))} className="overflow-visible">
            <Diamond size={6.5 + 3 * weight} />
          </svg>
        ) : (
          <rect
            x={percent(left)}
            width={percent(right - left)}
            y={y(top)}
            height={y(bottom) - y(top)}
            rx={2}
            fillOpacity={0.4 + 0.6 * weight}
            className="fill-edge"
          />
        ),
    };
  }

  // Failures are drawn last, above the rest, and the keyboard starts at the slowest of them.
  const ordered = points.toSorted((a, b) => a.outcome.localeCompare(b.outcome) || a.slowestMs - b.slowestMs);
  return (
    <figure aria-label={label} className="min-w-0 pl-12">
      <figcaption className="mb-2 text-muted text-sm">{label}</figcaption>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the figure names it, and a title would hide the marks' own */}
      <svg width="100%" height={HEIGHT + TICKS_HEIGHT} className="overflow-visible">
        <Ticks ticks={across.ticks} height={HEIGHT} />
        <line x2="100%" y1={HEIGHT} y2={HEIGHT} className="stroke-line-strong" />
        {scale.decades.map((ms) => (
          <g key={ms} transform={`translate(0 ${y(scale.share(ms))})`}>
            <line x2="100%" className="stroke-line" />
            <text x={-6} dy="0.32em" textAnchor="end" className="fill-muted text-xs">
              {shortDuration(ms)}
            </text>
          </g>
        ))}
        {timeouts.map((ms, index) => (
          <g key={ms} transform={`translate(0 ${y(scale.share(ms))})`}>
            <line x2="100%" strokeDasharray="4 3" className="stroke-text" />
            <text x={4} y={index < timeouts.length - 1 ? 13 : -5} className="fill-text text-xs">
              {timeouts.length > 1 && ['shortest ', 'longest '][index]}timeout {formatDuration(ms)}
            </text>
          </g>
        ))}
        <Marks marks={ordered.map(draw)} />
        {points.length === 0 && (
          <text x="50%" y={HEIGHT / 2} textAnchor="middle" className="fill-muted text-sm">
            No request records both values.
          </text>
        )}
      </svg>
    </figure>
  );
}
