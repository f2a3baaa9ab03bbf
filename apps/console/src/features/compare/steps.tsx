import type { FamilyFindings, QueueItem } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import { ASPECTS, type CompareShow, type ComparisonSummary } from '@acs/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ArrowLeftRight, ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Equal } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { AgentName, Headline, SessionSeverity } from '#ui/session-cells.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { SideMark } from './parts.tsx';
import { Picker, sessionLine } from './picker.tsx';
import type { CompareSearch, Side, Sides } from './search.ts';
import { STATES, StepRow } from './step-rows.tsx';

const PAGE = 100;
const MODES = { folded: 'Fold unchanged', differences: 'Differences only', all: 'All steps' } as const;

const showText = (show: CompareShow): string =>
  show === 'folded' || show === 'differences' || show === 'all' ? MODES[show] : `${ASPECTS[show].label} only`;

function SideHead({
  side,
  session,
  other,
}: {
  readonly side: Side;
  readonly session: QueueItem;
  readonly other: string;
}): ReactNode {
  const [picking, setPicking] = useState(false);
  return (
    <th scope="col" className="px-3 py-2 text-left font-normal">
      <span className="flex items-center gap-2">
        <SideMark side={side} />
        <Link to="/sessions/$key" params={{ key: session.key }} className="min-w-0 font-semibold text-focus">
          <AgentName session={session} />
        </Link>
        <SessionSeverity session={session} />
        <Button
          size="sm"
          variant="ghost"
          className="ml-auto"
          aria-label={`Change ${side.toUpperCase()}`}
          onClick={() => setPicking(true)}
        >
          Change
        </Button>
      </span>
      <span className="flex text-muted text-sm">
        <Untrusted value={{ value: session.id, omitted: session.idOmitted }} />
      </span>
      <span className="block truncate text-muted text-sm tabular-nums">{sessionLine(session)}</span>
      <span className="block text-sm">
        <Headline session={session} />
      </span>
      {picking && <Picker kept={other} side={side} onClose={() => setPicking(false)} />}
    </th>
  );
}

function Pager({
  offset,
  total,
  onTurn,
}: {
  readonly offset: number;
  readonly total: number;
  readonly onTurn: (offset: number) => void;
}): ReactNode {
  if (total <= PAGE && offset === 0) return null;
  const last = Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE;
  const turns = [
    ['First', ChevronsLeft, 0],
    ['Previous', ChevronLeft, Math.max(0, offset - PAGE)],
    ['Next', ChevronRight, Math.min(last, offset + PAGE)],
    ['Last', ChevronsRight, last],
  ] as const;
  return (
    <div className="flex items-center justify-end border-t px-3 py-1 text-muted text-sm">
      <span aria-live="polite" className="mr-2 tabular-nums">
        Rows {formatCount(offset + 1)}–{formatCount(Math.min(total, offset + PAGE))} of {formatCount(total)}
      </span>
      {turns.map(([label, icon, to]) => (
        <Button
          key={label}
          variant="ghost"
          size="sm"
          icon={icon}
          aria-label={`${label} rows`}
          aria-disabled={to === offset}
          className="aria-disabled:opacity-40"
          onClick={() => onTurn(to)}
        />
      ))}
    </div>
  );
}

interface StepsProps {
  readonly search: CompareSearch;
  readonly compared: Readonly<Record<Side, QueueItem>> & {
    readonly families: Readonly<Record<Side, FamilyFindings>>;
    readonly summary: ComparisonSummary;
    readonly omitted: number;
    readonly revision: string;
  };
}

export function Steps({
  search: { show = 'folded', open, offset },
  compared: { a, b, families, summary, omitted, revision },
}: StepsProps): ReactNode {
  const sides: Sides = { a: a.key, b: b.key };
  const query = { ...sides, show, open, offset, limit: `${PAGE}` };
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['compare', 'rows', query, revision],
    queryFn: () => unwrap(api.compare.rows.$get({ query })),
    placeholderData: keepPreviousData,
  });
  const navigate = useNavigate();
  const pane = useRef<HTMLDivElement>(null);
  const change = (values: CompareSearch): void =>
    void navigate({ to: '/compare', search: { ...sides, show, open, offset, ...values } });

  function unfold(index: number): void {
    // The button goes with its fold.
    pane.current?.focus({ preventScroll: true });
    change({ open: open ? `${open}.${index}` : `${index}` });
  }

  function turn(to: number): void {
    pane.current?.scrollTo(0, 0);
    change({ offset: to > 0 ? `${to}` : undefined });
  }

  const counts = Object.entries(summary.counts) as [keyof typeof STATES, number][];
  return (
    <section aria-label="Steps" className="flex min-w-0 flex-1 flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-1">
        {[...new Set<CompareShow>(['folded', 'differences', 'all', show])].map((mode) => (
          <button
            key={mode}
            type="button"
            aria-pressed={mode === show}
            onClick={() => change({ show: mode, open: undefined, offset: undefined })}
            className={clsx('rounded-md px-2.5 py-[3px]', mode === show ? 'bg-selected' : 'text-muted hover:bg-hover')}
          >
            {showText(mode)}
          </button>
        ))}
        <p className="ml-auto text-muted text-sm tabular-nums">
          {counts.map(([state, count]) => `${formatCount(count)} ${STATES[state].word}`).join(' · ')}
        </p>
      </div>
      {omitted > 0 && (
        <p role="note" className="rounded-md bg-ask/10 px-3 py-1.5">
          This leaves out the steps of {plural(omitted, 'subagent session')}, past the cap on one session's subagents.
        </p>
      )}
      {summary.coarse && (
        <p role="note" className="rounded-md bg-ask/10 px-3 py-1.5">
          The alignment is coarse: these sessions are long and differ widely, so some steps shown on one side only may
          have a counterpart. The values under What differs do not depend on it.
        </p>
      )}
      <div className="flex min-h-0 flex-col overflow-clip rounded-lg border bg-panel">
        <div ref={pane} tabIndex={-1} className="relative min-h-0 scroll-pt-24 overflow-y-auto outline-none">
          <table aria-busy={isPlaceholderData} className="w-full table-fixed">
            <thead className="sticky top-0 z-10 bg-panel shadow-[0_1px_0_var(--color-line-strong)]">
              <tr className="align-top">
                <SideHead side="a" session={{ ...a, ...families.a, family: families.a }} other={b.key} />
                <td className="w-24 text-center align-middle">
                  <Link to="/compare" search={{ a: b.key, b: a.key, show }} className={buttonClass({ size: 'sm' })}>
                    <ArrowLeftRight aria-hidden size={13} />
                    Swap
                  </Link>
                </td>
                <SideHead side="b" session={{ ...b, ...families.b, family: families.b }} other={a.key} />
              </tr>
            </thead>
            <tbody>
              {data?.items.map((row) => (
                <StepRow key={row.index} row={row} sides={sides} onOpen={unfold} />
              ))}
            </tbody>
          </table>
          {error && <Failed what="the steps" error={error} onRetry={refetch} />}
          {!data && !error && <Loading what="the steps" />}
          {data?.total === 0 && <Empty icon={Equal} title="No step differs" />}
        </div>
        {data && <Pager offset={Number(offset ?? 0)} total={data.total} onTurn={turn} />}
      </div>
    </section>
  );
}
