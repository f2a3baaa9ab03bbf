import { formatCount, plural } from '@acs/text';
import { type GraphLane, type GraphWindow, RUN_MARK_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Key } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { overlapsRows, type Scroller } from './use-scroller.ts';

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
export function LaneHeadings({
  rows,
  scroller,
}: {
  readonly rows: GraphWindow;
  readonly scroller: Scroller;
}): ReactNode {
  const { view, zoom } = scroller;
  const byColumn = new Map<number, GraphLane[]>();
  for (const lane of rows.lanes) {
    if (overlapsRows(lane, view)) byColumn.set(lane.x, [...(byColumn.get(lane.x) ?? []), lane]);
  }
  const cut = rows.frames.filter((frame) => overlapsRows(frame, { ...view, height: 0 }));
  return (
    <div className="relative h-6 shrink-0 overflow-clip whitespace-nowrap text-muted text-sm/6">
      <span className="absolute" style={{ left: (12 - view.x) * zoom }}>
        Inputs
      </span>
      {[...byColumn].map(([x, [lane, ...others]]) => {
        const turn = cut.find((frame) => frame.x < x && x < frame.x + frame.width)?.turn;
        const style = { left: (x - view.x) * zoom, width: (lane?.width ?? 0) * zoom };
        return (
          <span key={x} data-lane className="absolute flex items-baseline overflow-clip gap-1.5" style={style}>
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

export function Legend({
  bypasses,
  children,
}: {
  readonly bypasses: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="@container flex min-h-9 shrink-0 items-center gap-3 overflow-clip whitespace-nowrap border-t pr-1 pl-3 text-muted text-sm">
      <span className="flex flex-wrap gap-x-3 @max-[400px]:text-xs">
        {LINES.map(({ label, dashes }) => (
          <span key={label} className="flex items-center gap-1.5">
            <svg aria-hidden="true" width="23" height="3">
              <path d="M0 1.5H23" className="stroke-edge" strokeDasharray={dashes} />
            </svg>
            {label}
          </span>
        ))}
        {bypasses && (
          <span className="flex items-center gap-1.5">
            <ShieldAlert aria-hidden size={14} className="rounded-xs bg-deny p-px text-on-solid" />
            {RUN_MARK_WORDS.bypassed}
          </span>
        )}
      </span>
      <span className={clsx('flex items-center gap-1.5', bypasses ? '@max-[840px]:hidden' : '@max-[660px]:hidden')}>
        <span className="size-1.5 rounded-full border border-edge" />
        more when selected
      </span>
      <span className={clsx('flex items-center gap-1', bypasses ? '@max-[720px]:hidden' : '@max-[560px]:hidden')}>
        <Key>j</Key> step <Key>n</Key> finding
      </span>
      <span className="ml-auto flex items-center">{children}</span>
    </div>
  );
}
