import type { QueueItem } from '@acs/model';
import { formatCount, formatTime } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { PivotButton } from '#shared/pivot.tsx';
import { resultLink } from '#shared/queue-search.ts';
import { SeverityBadge } from '#ui/badge.tsx';
import { StatusCell } from '#ui/opinion.tsx';
import { AgentName, Headline, TenantMark } from '#ui/session-cells.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

export const ROW_HEIGHT = 38;
export const HEAD_HEIGHT = 33;

// Narrow windows give up the session id, then the start and the steps, then the agent.
const GRID = clsx(
  'grid grid-cols-[60px_minmax(0,1fr)] items-center gap-x-4 pr-3 pl-[var(--gutter)]',
  'sm:grid-cols-[60px_minmax(0,1fr)_168px]',
  'lg:grid-cols-[60px_minmax(0,1fr)_150px_140px_44px_136px]',
  'min-[105rem]:grid-cols-[60px_minmax(0,1fr)_150px_72px_140px_44px_136px]',
);

/** Hidden from screen readers, for which each row names its own cells. */
export function QueueHead(): ReactNode {
  return (
    <div
      aria-hidden
      style={{ height: HEAD_HEIGHT }}
      className={clsx(GRID, 'sticky top-0 z-10 border-b bg-panel font-medium text-muted text-sm')}
    >
      <span>Severity</span>
      <span>Worst finding</span>
      <span className="max-sm:hidden">Agent</span>
      <span className="max-[105rem]:hidden">Session</span>
      <span className="max-lg:hidden">Started, UTC</span>
      <span className="text-right max-lg:hidden">Steps</span>
      <span className="max-lg:hidden">Status</span>
    </div>
  );
}

interface QueueRowProps {
  readonly session: QueueItem;
  readonly q: string | undefined;
  readonly active: boolean;
  readonly onActivate: (key: string) => void;
}

export const QueueRow = memo(function QueueRow({ session, q, active, onActivate }: QueueRowProps): ReactNode {
  const { key, id, severity, startTimeUnixNano: start, stepCount } = session;
  return (
    <>
      <Link
        {...resultLink(key, q)}
        data-active={active || undefined}
        tabIndex={active ? 0 : -1}
        onFocus={() => onActivate(key)}
        className={clsx(GRID, 'h-full border-b -outline-offset-2', active ? 'bg-selected' : 'group-hover:bg-hover')}
      >
        <span className="flex">{severity && <SeverityBadge severity={severity} />}</span>
        <span className="flex items-center justify-between gap-3">
          <Headline session={session} />
          <TenantMark session={session} />
        </span>
        <span className="flex pr-4 max-sm:hidden">
          <span className="sr-only">Agent </span>
          <AgentName session={session} />
        </span>
        <span className="flex text-muted max-[105rem]:hidden">
          <span className="sr-only">Session </span>
          <Untrusted value={{ value: id, omitted: session.idOmitted }} />
        </span>
        <span className="truncate text-muted text-sm tabular-nums max-lg:hidden">
          <span className="sr-only">Started, UTC </span>
          {start === null ? <NotRecorded /> : formatTime(start, { zone: false })}
        </span>
        <span className="text-right tabular-nums max-lg:hidden">
          <span className="sr-only">Steps </span>
          {formatCount(stepCount)}
        </span>
        <span className="max-lg:hidden">
          <span className="sr-only">Status </span>
          {session.triage && <StatusCell triage={session.triage} />}
        </span>
      </Link>
      {/* A link cannot hold a button, so this lies over it in the same grid. */}
      {session.agent && (
        <div className={clsx(GRID, 'pointer-events-none absolute inset-0 max-sm:hidden')}>
          <PivotButton
            field="agent"
            value={session.agent.name}
            tabIndex={active ? 0 : -1}
            className={clsx(
              'pointer-events-auto col-start-3 -mr-1 justify-self-end group-hover:opacity-100',
              !active && 'opacity-0',
            )}
          />
        </div>
      )}
    </>
  );
});
