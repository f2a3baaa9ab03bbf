import { formatCount, type Slice } from '@acs/text';
import { hashKey, keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { Failed } from '#ui/states.tsx';
import type { PagedSource } from './detail-queries.ts';

interface PagedProps<Page extends Slice<unknown>> {
  readonly source: PagedSource<Page>;
  /** What the total counts, in the plural. */
  readonly what: string;
  readonly children: (page: Page, offset: number) => ReactNode;
}

/** One page of a list of any length, and a way to every other page. Another list starts again at its first page. */
export function Paged<Page extends Slice<unknown>>(props: PagedProps<Page>): ReactNode {
  return <Pages key={hashKey(props.source.queryKey)} {...props} />;
}

function Pages<Page extends Slice<unknown>>({ source, what, children }: PagedProps<Page>): ReactNode {
  const [wanted, setWanted] = useState(0);
  const limit = source.pageSize;
  const { data, error, refetch } = useQuery({
    queryKey: [...source.queryKey, wanted],
    queryFn: async () => ({ offset: wanted, page: await source.fetch({ offset: wanted, limit }) }),
    placeholderData: keepPreviousData,
    ...(source.gcTime === undefined ? {} : { gcTime: source.gcTime }),
  });
  if (!data) {
    if (error) return <Failed what={what} error={error} onRetry={refetch} />;
    return (
      <p role="status" className="py-1 text-muted text-sm">
        Loading {what}…
      </p>
    );
  }

  const { offset, page } = data;
  const last = Math.max(0, Math.ceil(page.total / limit) - 1) * limit;
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const turn = (label: string, to: number) =>
    ({
      variant: 'ghost',
      size: 'sm',
      'aria-label': `${label} ${what}`,
      'aria-disabled': to === offset,
      className: 'aria-disabled:opacity-40',
      onClick: () => setWanted(to),
    }) as const;
  return (
    <>
      {(last > 0 || offset > 0) && (
        <div className="flex items-center py-1 text-muted text-sm">
          <span className="mr-auto tabular-nums" aria-live="polite">
            {formatCount(offset + 1)}
            {page.items.length > 1 && `–${formatCount(offset + page.items.length)}`} of {formatCount(page.total)} {what}
          </span>
          <Button icon={ChevronsLeft} {...turn('First', 0)} />
          <Button icon={ChevronLeft} {...turn('Previous', Math.max(0, offset - limit))} />
          <Button icon={ChevronRight} {...turn('Next', Math.min(last, offset + limit))} />
          <Button icon={ChevronsRight} {...turn('Last', last)} />
        </div>
      )}
      {children(page, offset)}
    </>
  );
}
