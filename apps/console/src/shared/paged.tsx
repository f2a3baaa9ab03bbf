import { formatCount, type Range, type Slice } from '@acs/text';
import { hashKey, keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { Failed, NotLoaded } from '#ui/states.tsx';
import type { PagedSource } from './detail-queries.ts';

interface PagedProps<Page extends Slice<unknown>> {
  readonly source: PagedSource<Page>;
  /** What the total counts, in the plural. */
  readonly what: string;
  /** For a list whose place is kept in the URL. */
  readonly place?: Pick<PagerProps, 'offset' | 'onTurn'>;
  /** Turns to the page with this item whenever its `id` or its place changes. */
  readonly follow?: { readonly id: string; readonly index: number } | undefined;
  readonly children: (page: Page, offset: number) => ReactNode;
}

/** One page of a list of any length, and a way to every other page. Another list starts again at its first page. */
export function Paged<Page extends Slice<unknown>>(props: PagedProps<Page>): ReactNode {
  return <Pages key={hashKey(props.source.queryKey)} {...props} />;
}

function Pages<Page extends Slice<unknown>>({ source, what, place, follow, children }: PagedProps<Page>): ReactNode {
  const [own, setOwn] = useState(0);
  const { offset: wanted, onTurn } = place ?? { offset: own, onTurn: setOwn };
  const limit = source.pageSize;
  const [followed, setFollowed] = useState<string>();
  const subject = follow && `${follow.index} ${follow.id}`;
  if (subject !== followed) {
    setFollowed(subject);
    if (follow) setOwn(follow.index - (follow.index % limit));
  }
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
  return (
    <>
      {error && <NotLoaded what={`the latest ${what}, so this may be out of date`} error={error} onRetry={refetch} />}
      <Pager page={page} offset={offset} limit={limit} what={what} onTurn={onTurn} />
      {children(page, offset)}
    </>
  );
}

interface PagerProps extends Range {
  readonly page: Slice<unknown>;
  readonly what: string;
  readonly onTurn: (offset: number) => void;
}

/** Nothing for a list of one page. */
export function Pager({ page, offset, limit, what, onTurn }: PagerProps): ReactNode {
  const last = Math.max(0, Math.ceil(page.total / limit) - 1) * limit;
  if (last === 0 && offset === 0) return null;
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const turn = (label: string, to: number) =>
    ({
      variant: 'ghost',
      size: 'sm',
      'aria-label': `${label} ${what}`,
      'aria-disabled': to === offset,
      className: 'aria-disabled:opacity-40',
      onClick: () => onTurn(to),
    }) as const;
  return (
    <div className="flex items-center py-1 text-muted text-sm">
      <span className="mr-auto tabular-nums" aria-live="polite">
        {offset < page.total ? formatCount(offset + 1) : 'Past the last'}
        {page.items.length > 1 && `–${formatCount(offset + page.items.length)}`} of {formatCount(page.total)} {what}
      </span>
      <Button icon={ChevronsLeft} {...turn('First', 0)} />
      <Button icon={ChevronLeft} {...turn('Previous', Math.max(0, offset - limit))} />
      <Button icon={ChevronRight} {...turn('Next', Math.min(last, offset + limit))} />
      <Button icon={ChevronsRight} {...turn('Last', last)} />
    </div>
  );
}
