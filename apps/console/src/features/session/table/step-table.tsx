import { isOneOf } from '@acs/model';
import { formatCount, formatDuration, formatTime } from '@acs/text';
import {
  ENFORCEMENT_WORDS,
  EXECUTION_WORDS,
  type ListedRow,
  longestBar,
  POSTURE_WORDS,
  SORT_COLUMNS,
  type SortColumn,
} from '@acs/view';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionSearch } from '#shared/selection.ts';
import { Badge, SeverityBadge, VerdictBadge } from '#ui/badge.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { StepCell, StepGrid } from '../step-grid.tsx';
import { useStepList } from '../use-step-list.ts';

const COLUMNS: readonly { readonly id: SortColumn; readonly label: string; readonly className?: string }[] = [
  { id: 'position', label: '#', className: 'w-16' },
  { id: 'step', label: 'Step' },
  { id: 'findings', label: 'Findings', className: 'w-22' },
  { id: 'verdict', label: 'Verdict', className: 'w-28' },
  { id: 'enforcement', label: 'Enforcement', className: 'w-26' },
  { id: 'execution', label: 'Execution', className: 'w-31' },
  { id: 'duration', label: 'Took', className: 'w-20' },
  { id: 'failure', label: 'Failure', className: 'w-44' },
  { id: 'time', label: 'Started, UTC', className: 'w-44' },
];

const CELL = 'px-2 text-sm';

function cells(row: ListedRow): ReactNode {
  const took = longestBar(row.timing);
  return (
    <>
      <td className={`${CELL} text-muted tabular-nums`}>{formatCount(row.position)}</td>
      <StepCell row={row} />
      <td className={CELL}>
        {row.severity && <SeverityBadge severity={row.severity} />}
        {row.findingCount > 1 && <span className="text-muted text-xs"> +{row.findingCount - 1}</span>}
      </td>
      <td className={CELL}>
        <span className="flex items-center gap-1">
          <VerdictBadge verdict={row.verdict} kind={row.name.kind} />
          {row.late && (
            <Badge tone="failure" solid>
              Late
            </Badge>
          )}
        </span>
      </td>
      <td className={clsx(CELL, row.enforcement !== 'not_enforced' && 'text-muted')}>
        {ENFORCEMENT_WORDS[row.enforcement]}
      </td>
      <td className={clsx(CELL, row.execution === 'unknown' && 'text-muted')}>
        {row.execution && EXECUTION_WORDS[row.execution]}
      </td>
      <td className={`${CELL} text-muted tabular-nums`}>{took !== null && formatDuration(took)}</td>
      <td className={`${CELL} text-failure`}>
        {row.posture && (
          <span className="flex items-center gap-1.5">
            {row.failureClass && <Untrusted value={row.failureClass} />}
            {POSTURE_WORDS[row.posture]}
          </span>
        )}
      </td>
      <td className={`${CELL} text-muted tabular-nums`}>
        {row.startTimeUnixNano === null ? (
          <NotRecorded />
        ) : (
          formatTime(row.startTimeUnixNano, { precision: 'ms', zone: false })
        )}
      </td>
    </>
  );
}

export function StepTable({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [search, change] = useSessionSearch();
  const sort = isOneOf(SORT_COLUMNS, search.sort) ? search.sort : 'position';
  const descending = search.order === 'desc';
  const list = useStepList(sessionKey, { sort, descending, headHeight: 28 });
  const Arrow = descending ? ArrowDown : ArrowUp;

  const headings = COLUMNS.map(({ id, label, className }) => (
    <th
      key={id}
      scope="col"
      aria-sort={id === sort ? (descending ? 'descending' : 'ascending') : undefined}
      className={className}
    >
      <button
        type="button"
        onClick={() => change({ sort: id, order: id === sort && !descending ? 'desc' : undefined }, false)}
        className={clsx(
          'flex w-full items-center gap-1 whitespace-nowrap px-2 -outline-offset-2 hover:text-text',
          id === sort && 'text-text',
        )}
      >
        {label}
        {id === sort && <Arrow aria-hidden size={12} />}
      </button>
    </th>
  ));
  return (
    <StepGrid
      label="Steps"
      list={list}
      columnCount={COLUMNS.length}
      className="min-w-[1130px]"
      headings={headings}
      cells={cells}
    />
  );
}
