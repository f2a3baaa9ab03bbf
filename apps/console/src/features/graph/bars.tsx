import { type Box, formatCount, type GraphEdge, type GraphWindow, plural } from '@acs/view';
import { clsx } from 'clsx';
import { ArrowRight, Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection, useSessionSearch } from '#session/selection.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Key } from '#ui/text.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { overlapsRows } from './use-scroller.ts';
import { ROLE_WORDS, stepName } from './words.ts';

const OVERLAYS = [
  { name: 'failures', label: 'Failures', look: 'bg-failure/12 text-failure' },
  { name: 'provenance', label: 'Provenance', look: 'bg-muted/12 text-text' },
] as const;

export function Toolbar({ rows }: { readonly rows: GraphWindow }): ReactNode {
  const [search, change] = useSessionSearch();
  const { selection, extent } = rows;
  return (
    <div className="flex h-10 shrink-0 items-center gap-2 whitespace-nowrap border-b px-3">
      <h2 className="font-semibold">Graph</h2>
      <span className="mr-auto truncate text-muted text-sm tabular-nums">
        {selection
          ? `step ${formatCount(selection.row + 1)} of ${formatCount(extent.rows)}`
          : plural(extent.rows, 'step')}
      </span>
      <span className="text-muted text-sm">Overlays</span>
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

/** Names whoever has each lane in the part that is in sight. */
export function LaneHeadings({ rows, view }: { readonly rows: GraphWindow; readonly view: Box }): ReactNode {
  const inSight = rows.lanes.filter((lane) => overlapsRows(lane, view));
  const firsts = inSight.filter((lane) => inSight.find(({ x }) => x === lane.x) === lane);
  return (
    <div className="relative h-7 shrink-0 overflow-clip text-muted text-sm/7">
      <span className="absolute" style={{ left: 16 - view.x }}>
        Inputs
      </span>
      {firsts.map(({ x, width, subagent, agent, sessionId }) => {
        const sharing = inSight.filter((lane) => lane.x === x).length;
        return (
          <span key={x} data-lane className="absolute flex items-baseline gap-1.5" style={{ left: x - view.x, width }}>
            {sharing > 1 ? plural(sharing, 'subagent') : subagent ? 'Subagent' : 'Agent'}
            {sharing === 1 && agent && <Untrusted value={agent} className="text-text" />}
            {sharing === 1 && !agent && subagent && <Untrusted value={sessionId} />}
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

/** Names the field or heuristic behind the selected edge, and leads to either end. */
export function EdgeDetail({ edge }: { readonly edge: GraphEdge }): ReactNode {
  const { stepId, sessionKey, select } = useSelection();
  const jump = (end: GraphEdge['from']): ReactNode => (
    <Button
      size="sm"
      className="min-w-0 shrink! justify-start! overflow-hidden"
      onClick={() => select({ stepId: end.stepId, sessionKey: end.sessionKey, edge: edge.id })}
    >
      <SentenceView sentence={stepName(end)} />
    </Button>
  );
  return (
    <section aria-label="Selected edge" className="flex flex-col gap-1.5 rounded-md border border-focus bg-panel p-2.5">
      <div className="flex items-start gap-2">
        <Badge tone="focus" className="mt-px">
          {ROLE_WORDS[edge.role]}
        </Badge>
        <p className="min-w-0 flex-1" role="status">
          <span className="text-muted">{edge.basis === 'recorded' ? 'Recorded in' : 'Inferred, not recorded:'}</span>{' '}
          {edge.via}
        </p>
        <Button
          variant="ghost"
          size="sm"
          icon={X}
          aria-label="Deselect the edge"
          onClick={() => stepId && select({ stepId, sessionKey })}
        />
      </div>
      <div className="flex items-center gap-1.5">
        {jump(edge.from)}
        <ArrowRight aria-label="to" size={13} className="shrink-0 text-muted" />
        {jump(edge.to)}
      </div>
    </section>
  );
}
