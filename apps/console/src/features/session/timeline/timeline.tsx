import { plural } from '@acs/text';
import type { Interval, ListedRow } from '@acs/view';
import { Focus, Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useSessionSearch } from '#shared/selection.ts';
import { Badge, StepSeverity, VerdictBadge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Measured } from '#ui/measured.tsx';
import { BypassBadge, ranBypassed, TokensMark } from '#ui/run-marks.tsx';
import { StepCell, StepGrid } from '../step-grid.tsx';
import { useStepList } from '../use-step-list.ts';
import { ViewTools } from '../view-tools.tsx';
import { Axis, Bars } from './bars.tsx';
import { Legend } from './legend.tsx';
import { Overview } from './overview.tsx';
import { around } from './tracks.ts';

const lengthOf = ({ from, to }: Interval): number => to - from;

function periodOf(t0: string | undefined, t1: string | undefined): Interval | null {
  const period = { from: Number(t0), to: Number(t1) };
  return Number.isFinite(lengthOf(period)) && lengthOf(period) > 0 ? period : null;
}

function Marks({ row }: { readonly row: ListedRow }): ReactNode {
  if (ranBypassed(row.name)) return <BypassBadge />;
  const objected = row.verdict !== null && row.verdict !== 'allow';
  return (
    <span className="flex gap-1">
      {objected ? <VerdictBadge verdict={row.verdict} /> : <StepSeverity of={row} />}
      <TokensMark tokens={row.tokens} />
      {row.late && (
        <Badge tone="failure" solid>
          Late
        </Badge>
      )}
    </span>
  );
}

/** In a narrow pane the bars go below the name, so that neither is squeezed out. */
const ROWS = {
  1: 'grid-cols-[38%_104px_minmax(0,1fr)]',
  2: 'grid-cols-[minmax(0,1fr)_auto] grid-rows-[20px_25px] pr-1 *:last:col-span-2',
} as const;
const WIDE_MARKS = 'grid-cols-[34%_168px_minmax(0,1fr)]';

function Rows({ sessionKey, lines }: { readonly sessionKey: string; readonly lines: 1 | 2 }): ReactNode {
  const [{ t0, t1 }, change] = useSessionSearch();
  const zoomed = periodOf(t0, t1);
  const list = useStepList(sessionKey, { period: zoomed, lines });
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
        rowClassName={lines === 1 && data?.overview.bypassed ? WIDE_MARKS : ROWS[lines]}
        headings={
          <>
            <th scope="col" className="px-2">
              Step
            </th>
            <th scope="col">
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

const linesFor = (width: number): 1 | 2 => (width < 600 ? 2 : 1);

export function Timeline({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  return <Measured layoutFor={linesFor}>{(lines) => <Rows sessionKey={sessionKey} lines={lines} />}</Measured>;
}
