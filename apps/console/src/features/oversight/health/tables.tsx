import { formatDuration, plural } from '@acs/text';
import { type FailureLane, type HealthPoint, type Mark, POSTURE_WORDS } from '@acs/view';
import type { ReactNode } from 'react';
import { SentenceView } from '#ui/untrusted.tsx';
import type { Across } from './axes.ts';
import { pointMark } from './elapsed-chart.tsx';
import { laneMark } from './failure-lanes.tsx';
import { MarkLink } from './marks.tsx';
import { classWords, countText, elapsedText, OUTCOME_WORDS } from './words.ts';

interface TableProps {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly mark: Mark; readonly count: number; readonly cells: readonly ReactNode[] }[];
}

function Table({ label, columns, rows }: TableProps): ReactNode {
  return (
    <div className="col-span-full max-h-68 overflow-y-auto border-b">
      <table className="w-full table-fixed text-left text-sm">
        <caption className="text-left font-semibold">
          {label} <span className="font-normal text-muted">· {plural(rows.length, 'row')}</span>
        </caption>
        <thead className="sticky top-0 bg-panel text-muted">
          <tr>
            {[...columns, 'Requests'].map((column, index) => (
              <th key={column} scope="col" className={`py-1 font-medium ${index === 0 ? 'w-1/3' : ''}`}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ mark, count, cells }) => (
            <tr key={JSON.stringify(mark)} className="border-t has-aria-[current]:bg-selected">
              {columns.map((column, index) => (
                <td key={column} className="wrap-anywhere py-1 pr-2">
                  {cells[index]}
                </td>
              ))}
              <td>
                <MarkLink mark={mark} className="link">
                  {countText(count, mark.outcome)}
                </MarkLink>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PointsProps {
  readonly label: string;
  readonly points: readonly HealthPoint[];
  readonly across: Across;
}

export function PointTable({ label, points, across }: PointsProps): ReactNode {
  const rows = points
    .toSorted((a, b) => b.slowestMs - a.slowestMs)
    .map((point) => ({
      mark: pointMark(across, point),
      count: point.count,
      cells: [
        across.text(point.x),
        elapsedText(point.elapsed),
        formatDuration(point.slowestMs),
        OUTCOME_WORDS[point.outcome],
      ],
    }));
  return <Table label={label} columns={[across.title, 'Elapsed', 'Slowest', 'Outcome']} rows={rows} />;
}

export function LaneTable({
  lanes,
  across,
}: {
  readonly lanes: readonly FailureLane[];
  readonly across: Across;
}): ReactNode {
  const rows = lanes.flatMap((lane) => {
    const names = [<SentenceView key="class" sentence={classWords(lane.class)} />, POSTURE_WORDS[lane.posture]];
    return [
      { mark: laneMark(lane), count: lane.count, cells: ['The whole period', ...names] },
      ...lane.buckets.map(({ at, count }) => ({
        mark: { ...laneMark(lane), ...across.mark(at) },
        count,
        cells: [across.text(at), ...names],
      })),
    ];
  });
  return <Table label="Failures over time" columns={[across.title, 'Class', 'Posture']} rows={rows} />;
}
