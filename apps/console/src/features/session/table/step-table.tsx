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
import { Badge, StepSeverity } from '#ui/badge.tsx';
import { Measured } from '#ui/measured.tsx';
import { ranBypassed, StepVerdict, TokensMark } from '#ui/run-marks.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { StepCell, StepGrid } from '../step-grid.tsx';
import { useStepList } from '../use-step-list.ts';
import { layoutFor, type TableLayout } from './layouts.ts';

const COLUMNS: readonly { readonly id: SortColumn; readonly label: string }[] = [
  { id: 'position', label: '#' },
  { id: 'step', label: 'Step' },
  { id: 'findings', label: 'Findings' },
  { id: 'verdict', label: 'Verdict' },
  { id: 'enforcement', label: 'Enforcement' },
  { id: 'execution', label: 'Execution' },
  { id: 'duration', label: 'Took' },
  { id: 'failure', label: 'Failure' },
  { id: 'time', label: 'Started, UTC' },
];

function Started({ unixNano }: { readonly unixNano: string }): ReactNode {
  const text = formatTime(unixNano, { precision: 'ms', zone: false });
  const time = text.indexOf(' ') + 1;
  return (
    <span title={text}>
      <span data-date>{text.slice(0, time)}</span>
      {text.slice(time)}
    </span>
  );
}

function cells(row: ListedRow, { places }: TableLayout): ReactNode {
  const cell = (column: SortColumn, look?: string | false): string =>
    clsx('overflow-hidden text-ellipsis px-2 text-sm', places[column], look);
  const took = longestBar(row.timing);
  // Its badge runs on over the next cell, which has nothing to add.
  const isBypass = ranBypassed(row.name);
  const isUnasked = row.quiet && row.verdict === null;
  return (
    <>
      <td className={cell('position', 'text-muted')}>{formatCount(row.position)}</td>
      <StepCell row={row} className={places.step} />
      <td className={cell('findings')}>
        <StepSeverity of={row} />
        {row.findingCount > 1 && <span className="text-muted text-xs"> +{row.findingCount - 1}</span>}
      </td>
      <td className={cell('verdict', isBypass && 'overflow-visible!')}>
        <span className="flex items-center gap-1">
          <StepVerdict step={row.name} verdict={row.verdict} />
          <TokensMark tokens={row.tokens} />
          {row.late && (
            <Badge tone="failure" solid>
              Late
            </Badge>
          )}
        </span>
      </td>
      <td className={cell('enforcement', row.enforcement !== 'not_enforced' && 'text-muted')}>
        {!isBypass && !isUnasked && ENFORCEMENT_WORDS[row.enforcement]}
      </td>
      <td className={cell('execution', row.execution === 'unknown' && 'text-muted')}>
        {row.execution && EXECUTION_WORDS[row.execution]}
      </td>
      <td className={cell('duration', 'text-muted')}>{took !== null && formatDuration(took)}</td>
      <td className={cell('failure', 'text-failure')}>
        {row.posture && (
          <span className="flex items-center gap-1.5">
            {row.failureClass && <Untrusted value={row.failureClass} />}
            {POSTURE_WORDS[row.posture]}
          </span>
        )}
      </td>
      <td className={cell('time', 'text-muted')}>
        {row.startTimeUnixNano === null ? <NotRecorded /> : <Started unixNano={row.startTimeUnixNano} />}
      </td>
    </>
  );
}

function Table({ sessionKey, layout }: { readonly sessionKey: string; readonly layout: TableLayout }): ReactNode {
  const [search, change] = useSessionSearch();
  const sort = isOneOf(SORT_COLUMNS, search.sort) ? search.sort : 'position';
  const descending = search.order === 'desc';
  const list = useStepList(sessionKey, { sort, descending, lines: layout.lines });
  const Arrow = descending ? ArrowDown : ArrowUp;

  const headings = COLUMNS.map(({ id, label }) => (
    <th
      key={id}
      scope="col"
      aria-sort={id === sort ? (descending ? 'descending' : 'ascending') : undefined}
      className={layout.places[id]}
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
        {id === sort && <Arrow aria-hidden size={12} className="shrink-0" />}
      </button>
    </th>
  ));
  return (
    <StepGrid
      label="Steps"
      list={list}
      columnCount={COLUMNS.length}
      rowClassName={layout.row}
      headings={headings}
      cells={(row) => cells(row, layout)}
    />
  );
}

export function StepTable({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  return <Measured layoutFor={layoutFor}>{(layout) => <Table sessionKey={sessionKey} layout={layout} />}</Measured>;
}
