import { formatCount, plural } from '@acs/view';
import type { ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { errorText, Failed, Loading } from '#ui/states.tsx';
import { Key } from '#ui/text.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { useQueue } from './queries.ts';
import { QueueList } from './queue-list.tsx';

interface QueuePageProps {
  /** Beside the heading. */
  readonly actions: ReactNode;
  /** In place of the whole page, while the console holds no session. */
  readonly empty: ReactNode;
}

export function QueuePage({ actions, empty }: QueuePageProps): ReactNode {
  usePageTitle('Sessions');
  const queue = useQueue();
  const { data, error } = queue;
  if (!data?.total) {
    if (error) return <Failed what="the sessions" error={error} onRetry={queue.refetch} />;
    return data ? empty : <Loading what="the sessions" />;
  }

  const { items, total } = data;
  const canLoadMore = queue.hasNextPage && !queue.isFetching && !error;
  return (
    <div className="mx-auto flex min-h-0 w-full max-w-[1800px] flex-1 flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="mr-auto flex items-baseline gap-2.5">
          <h1 className="font-semibold text-lg">Sessions</h1>
          <p className="text-muted">{formatCount(total)} in all, worst first</p>
        </div>
        <div className="flex items-center gap-3">{actions}</div>
      </div>
      <div className="flex min-h-0 flex-col overflow-clip rounded-lg border bg-panel">
        <QueueList items={items} total={total} onNearEnd={canLoadMore ? queue.fetchNextPage : undefined} />
        <div className="relative flex min-h-9 shrink-0 items-center gap-3 border-t bg-panel px-3 text-muted text-sm">
          <span role="status" className="whitespace-nowrap">
            {formatCount(items.length)} of {plural(total, 'session')}
            {queue.isFetchingNextPage && ', loading more…'}
          </span>
          {canLoadMore && (
            <Button size="sm" onClick={() => queue.fetchNextPage()}>
              Load more
            </Button>
          )}
          {error && (
            <span role="alert" className="flex items-center gap-2 text-deny">
              This list may be out of date. {errorText(error)}
              <Button size="sm" className="text-text" onClick={() => queue.refetch()}>
                Try again
              </Button>
            </span>
          )}
          <span className="ml-auto flex items-center gap-1 max-md:hidden">
            <Key>j</Key>
            <Key>k</Key>
            <span className="mr-3">move</span>
            <Key>Enter</Key>
            open at the worst finding
          </span>
        </div>
      </div>
    </div>
  );
}
