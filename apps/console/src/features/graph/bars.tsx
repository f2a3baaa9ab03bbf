import { type Box, formatCount, type GraphLane, type GraphWindow, plural } from '@acs/view';
import { clsx } from 'clsx';
import { Check, LocateFixed, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionSearch } from '#session/selection.ts';
import { Button } from '#ui/button.tsx';
import { Key } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { overlapsRows } from './use-scroller.ts';

const OVERLAYS = [
  { name: 'failures', label: 'Failures', look: 'bg-failure/12 text-failure' },
  { name: 'provenance', label: 'Provenance', look: 'bg-muted/12 text-text' },
] as const;

interface ToolbarProps {
  readonly rows: GraphWindow;
  /** Given while the selected step is out of sight. */
  readonly onReturn: (() => void) | null;
}

export function Toolbar({ rows, onReturn }: ToolbarProps): ReactNode {
  const [search, change] = useSessionSearch();
  const { selection, extent } = rows;
  return (
    <div className="flex h-10 shrink-0 items-center gap-2 whitespace-nowrap border-b px-3">
      <h2 className="font-semibold">Graph</h2>
      <span className="truncate text-muted text-sm tabular-nums">
        {selection
          ? `row ${formatCount(selection.row + 1)} of ${formatCount(extent.rows)}`
          : plural(extent.rows, 'row')}
      </span>
      {onReturn && (
        <Button size="sm" icon={LocateFixed} onClick={onReturn}>
          Show selected
        </Button>
      )}
      <span className="ml-auto text-muted text-sm">Overlays</span>
      {OVERLAYS.map(({ name, label, look }) => {
        const on = search[name] !== 'off';
        const Icon = on ? Check : Minus;
        return (
          <button
            key={name}
            type="button"
            aria-pressed={on}
            onClick={() => change({ [name]: on ? 'off' : undefined }, true)}
            className={clsx(
              'flex h-6 items-center gap-1 rounded border px-1.5 font-medium text-sm',
              on ? [look, 'border-transparent'] : 'text-muted hover:bg-hover',
            )}
          >
            <Icon aria-hidden size={12} />
            {label}
          </button>
        );
      })}
    </div>
  );
}

function LaneName({ lane: { subagent, agent, fromService } }: { readonly lane: GraphLane }): ReactNode {
  return (
    <>
      {subagent ? 'Subagent' : 'Agent'}
      {fromService && ', reported by'}
      {agent && <Untrusted value={agent} className="text-text" />}
    </>
  );
}

/** Names whoever has each lane in the part that is in sight, and a turn whose own label has scrolled away. */
export function LaneHeadings({ rows, view }: { readonly rows: GraphWindow; readonly view: Box }): ReactNode {
  const byColumn = new Map<number, GraphLane[]>();
  for (const lane of rows.lanes) {
    if (overlapsRows(lane, view)) byColumn.set(lane.x, [...(byColumn.get(lane.x) ?? []), lane]);
  }
  const cut = rows.frames.filter((frame) => overlapsRows(frame, { ...view, height: 0 }));
  return (
    <div className="relative h-7 shrink-0 overflow-clip whitespace-nowrap border-b text-muted text-sm/7">
      <span className="absolute" style={{ left: 12 - view.x }}>
        Inputs
      </span>
      {[...byColumn].map(([x, [lane, ...others]]) => {
        const turn = cut.find((frame) => frame.x < x && x < frame.x + frame.width)?.turn;
        const style = { left: x - view.x, width: lane?.width };
        return (
          <span key={x} data-lane className="absolute flex items-baseline gap-1.5" style={style}>
            {lane && others.length === 0 ? <LaneName lane={lane} /> : plural(others.length + 1, 'subagent')}
            {turn && <span className="ml-auto text-xs">Turn {formatCount(turn)}</span>}
          </span>
        );
      })}
    </div>
  );
}

const LINES = [
  { label: 'recorded', dashes: undefined },
  { label: 'inferred', dashes: '5 4' },
  { label: 'order only', dashes: '2 2' },
] as const;

export function Legend(): ReactNode {
  return (
    <div className="flex h-9 shrink-0 items-center gap-4 overflow-clip whitespace-nowrap border-t px-3 text-muted text-sm">
      {LINES.map(({ label, dashes }) => (
        <span key={label} className="flex items-center gap-1.5">
          <svg aria-hidden="true" width="23" height="3">
            <path d="M0 1.5H23" className="stroke-edge" strokeDasharray={dashes} />
          </svg>
          {label}
        </span>
      ))}
      <span className="flex items-center gap-1.5">
        <span className="size-1.5 rounded-full border border-edge" />
        more when selected
      </span>
      <span className="ml-auto flex items-center gap-1">
        <Key>j</Key>
        <Key>k</Key> step
      </span>
    </div>
  );
}
