import { formatDuration, formatTime, plural } from '@acs/text';
import type { Interval, ListedRow, StepList } from '@acs/view';
import { Focus, Maximize2, TriangleAlert, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useSessionSearch } from '#shared/selection.ts';
import { Badge, SeverityBadge, VerdictBadge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { StepCell, StepGrid } from '../step-grid.tsx';
import { useStepList } from '../use-step-list.ts';
import { ViewTools } from '../view-tools.tsx';
import { Axis, Bars } from './bars.tsx';
import { Overview } from './overview.tsx';
import { around, TRACK_LOOKS } from './tracks.ts';

const lengthOf = ({ from, to }: Interval): number => to - from;

function periodOf(t0: string | undefined, t1: string | undefined): Interval | null {
  const period = { from: Number(t0), to: Number(t1) };
  return Number.isFinite(lengthOf(period)) && lengthOf(period) > 0 ? period : null;
}

function Marks({ row }: { readonly row: ListedRow }): ReactNode {
  const objected = row.verdict !== null && row.verdict !== 'allow';
  return (
    <span className="flex gap-1">
      {objected ? <VerdictBadge verdict={row.verdict} /> : row.severity && <SeverityBadge severity={row.severity} />}
      {row.late && (
        <Badge tone="failure" solid>
          Late
        </Badge>
      )}
    </span>
  );
}

function Legend({ list }: { readonly list: StepList }): ReactNode {
  const { skew, untimed, tracks } = list.overview;
  return (
    <div className="shrink-0 space-y-1 border-t bg-panel px-3 py-2 text-muted text-sm">
      {skew.steps > 0 && (
        <p className="flex gap-1.5 text-ask">
          <TriangleAlert aria-hidden size={13} className="mt-0.5 shrink-0" />
          Clock skew on {plural(skew.steps, 'step')}: the Guardian starts up to {formatDuration(Math.abs(skew.worstMs))}{' '}
          {skew.worstMs < 0 ? 'before the agent asks' : 'after the agent stops waiting'}. Times are shown as recorded.
        </p>
      )}
      <p className="flex flex-wrap items-center gap-x-4">
        {tracks.map(({ track }) => (
          <span key={track} className="flex items-center gap-1.5">
            <span className={`w-4 rounded-xs ${TRACK_LOOKS[track].bar}`} />
            {TRACK_LOOKS[track].label}
          </span>
        ))}
        <span className="flex items-center gap-1.5">
          <span className="h-3.5 w-0.5 bg-failure" />
          Timeout
        </span>
        {untimed > 0 && <span>{plural(untimed, 'step')} with no time</span>}
        {list.originUnixNano !== null && (
          <span className="ml-auto tabular-nums">0 is {formatTime(list.originUnixNano, { precision: 'ms' })}</span>
        )}
      </p>
    </div>
  );
}

export function Timeline({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [{ t0, t1 }, change] = useSessionSearch();
  const zoomed = periodOf(t0, t1);
  const list = useStepList(sessionKey, { period: zoomed, headHeight: 28 });
  const { data } = list.head;
  const extent = data?.overview.extent ?? { from: 0, to: 0 };
  const whole = around(extent, Math.max(1, lengthOf(extent) * 1.02));
  const period = zoomed ?? whole;
  const step = data?.selectedExtent;

  const zoom = (next: Interval | null): void => {
    const kept = next && lengthOf(next) < lengthOf(whole) ? next : null;
    change({ t0: kept?.from.toFixed(3), t1: kept?.to.toFixed(3) }, zoomed !== null && kept !== null);
  };
  const centre = step && step.to >= period.from && step.from <= period.to ? step : period;
  const pan = (share: number): void =>
    zoom({ from: period.from + share * lengthOf(period), to: period.to + share * lengthOf(period) });
  const controls = [
    {
      keys: ['z'],
      label: 'Zoom to step',
      icon: Focus,
      off: !step,
      run: () => step && zoom(around(step, Math.max(1, lengthOf(step) * 3))),
    },
    {
      keys: ['+', '='],
      label: 'Zoom in',
      icon: ZoomIn,
      off: false,
      run: () => zoom(around(centre, lengthOf(period) / 3)),
    },
    {
      keys: ['-'],
      label: 'Zoom out',
      icon: ZoomOut,
      off: !zoomed,
      run: () => zoom(around(period, lengthOf(period) * 3)),
    },
    { keys: ['0'], label: 'Whole session', icon: Maximize2, off: !zoomed, run: () => zoom(null) },
  ];
  useShortcuts('Timeline', [
    ...controls,
    { keys: [','], label: 'Earlier', inPalette: false, run: () => pan(-0.5) },
    { keys: ['.'], label: 'Later', inPalette: false, run: () => pan(0.5) },
  ]);

  return (
    <>
      <ViewTools>
        <p role="status" className="mr-1 truncate text-muted text-sm">
          {data && (zoomed ? `${plural(data.outsidePeriod, 'step')} outside` : 'Drag to zoom')}
        </p>
        {controls.map(({ label, icon, off, run }, index) => (
          <Button
            key={label}
            variant="ghost"
            size="sm"
            icon={icon}
            aria-label={label}
            title={label}
            aria-disabled={off}
            className="aria-disabled:opacity-50"
            onClick={run}
          >
            {index === 0 && label}
          </Button>
        ))}
      </ViewTools>
      {data && <Overview tracks={data.overview.tracks} whole={extent} period={zoomed} onZoom={zoom} />}
      <StepGrid
        label="Timeline"
        list={list}
        columnCount={3}
        headings={
          <>
            <th scope="col" className="w-[27%] px-2">
              Step
            </th>
            <th scope="col" className="w-26">
              <span className="sr-only">Marks</span>
            </th>
            <th scope="col" className="p-0">
              <span className="sr-only">Times</span>
              <Axis period={period} />
            </th>
          </>
        }
        cells={(row) => (
          <>
            <StepCell row={row} />
            <td>
              <Marks row={row} />
            </td>
            <td className="p-0">
              <Bars row={row} period={period} />
            </td>
          </>
        )}
      />
      {data && <Legend list={data} />}
    </>
  );
}
