import { type TimeRange, withClause } from '@acs/query';
import { formatCount, plural } from '@acs/text';
import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { periodText } from '#lib/time-labels.ts';
import type { QueueSearch } from '#shared/queue-search.ts';
import { Badge } from '#ui/badge.tsx';
import { HistogramChart } from './histogram-chart.tsx';
import { PartFailed } from './part-failed.tsx';
import type { Histogram } from './queries.ts';

interface OverviewProps {
  readonly search: QueueSearch;
  readonly total: number | undefined;
  readonly histogram: UseQueryResult<Histogram>;
  readonly onNarrow: (range: TimeRange) => void;
}

/** How many sessions match, and when they started. */
export function Overview({ search, total, histogram, onNarrow }: OverviewProps): ReactNode {
  const { data, error, isPlaceholderData, refetch } = histogram;
  const start = data?.buckets[0]?.start;
  return (
    <section
      aria-label="Sessions over time"
      aria-busy={isPlaceholderData}
      className={clsx(
        'shrink-0 rounded-lg border bg-panel px-3 pt-2',
        (!data || error || start !== undefined) && 'h-[140px]',
        isPlaceholderData && 'opacity-60 delay-200 duration-100',
      )}
    >
      <div className="mb-2 flex h-5 items-center gap-2 overflow-clip whitespace-nowrap text-muted text-sm">
        {data && total !== undefined && (
          <span className="font-semibold text-text">
            {total < data.all
              ? `${formatCount(total)} of ${plural(data.all, 'session')} match`
              : plural(total, 'session')}
          </span>
        )}
        {data && start !== undefined && (
          <span className="truncate">{periodText(start, start + data.buckets.length * data.widthMs)}</span>
        )}
        {data && data.untimed > 0 && (
          <Link to="/" search={{ q: withClause(search.q ?? '', 'is:untimed') }} className="link">
            {formatCount(data.untimed)} with no start time, {(search.from ?? search.to) ? 'left out' : 'not drawn'}
          </Link>
        )}
        <Badge tone="deny" className="ml-auto">
          critical
        </Badge>
        <Badge tone="failure">decision failures</Badge>
        <Badge>other</Badge>
      </div>
      {error && <PartFailed what="the histogram" error={error} onRetry={refetch} />}
      {!error && data && start !== undefined && <HistogramChart histogram={data} range={search} onNarrow={onNarrow} />}
    </section>
  );
}
