import { likelyMeant } from '@acs/query';
import { formatCount, plural } from '@acs/text';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { RotateCw, SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { stringifySearch } from '#lib/search-params.ts';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { QueueSearch } from '#shared/queue-search.ts';
import { stepSearch } from '#shared/result-link.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Empty, errorText, Failed, Loading } from '#ui/states.tsx';
import { Key } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { Changes, Queue } from './queries.ts';
import { QueueList } from './queue-list.tsx';

interface ResultsProps {
  readonly search: QueueSearch;
  readonly queue: UseInfiniteQueryResult<Queue>;
  readonly changes: Changes;
  readonly footnote: ReactNode;
}

function NoMatch({ search: { q, from, to, by } }: { readonly search: QueueSearch }): ReactNode {
  const inRange = Boolean(from ?? to);
  const meant = q && likelyMeant(q);
  const widen = (
    <span className="flex gap-2">
      {inRange && !by && (
        <Link to="/" search={{ q, from, to, by: 'step' }} className={buttonClass()}>
          Go by the time of steps
        </Link>
      )}
      <Link to="/" search={inRange ? { q, by } : {}} className={buttonClass()}>
        {inRange ? 'Look in all time' : 'Show all sessions'}
      </Link>
    </span>
  );
  return (
    <Empty icon={SearchX} title="No session matches" action={widen}>
      {meant && (
        <p className="mb-1 text-text">
          Did you mean{' '}
          <Link to="/" search={{ q: meant, from, to, by }} className="link">
            <Untrusted value={meant} variant="wrap" />
          </Link>
          ?
        </p>
      )}
      {q
        ? 'A value must match whole, and in its case. Add * for a part of one.'
        : `None ${by ? 'has a step' : 'started'} in this range.`}
    </Empty>
  );
}

export function Results({ search, queue, changes, footnote }: ResultsProps): ReactNode {
  const { data } = queue;
  const { q, from, to, by } = search;
  const opensAt = useMemo(() => stepSearch({ q, from, to, by }), [q, from, to, by]);
  useShortcuts('Sessions', [{ keys: ['r'], label: 'Refresh the list', run: changes.show }]);
  const error = queue.error ?? changes.error;
  if (!data?.total) {
    if (error) return <Failed what="the sessions" error={error} onRetry={changes.show} />;
    return data ? <NoMatch search={search} /> : <Loading what="the sessions" />;
  }

  const { items, total } = data;
  const canLoadMore = queue.hasNextPage && !queue.isFetching && !queue.error;
  const name = stringifySearch({ ...search });
  return (
    <div className="relative flex min-h-0 flex-col overflow-clip rounded-lg border bg-panel">
      <div role="status" className="absolute top-1 left-1/3 z-20">
        {changes.count !== null && (
          <Button variant="primary" size="sm" icon={RotateCw} onClick={changes.show}>
            {changes.count > 0 ? plural(changes.count, 'new or changed session') : 'Some no longer match'}
          </Button>
        )}
      </div>
      <QueueList
        key={name}
        name={name}
        opensAt={opensAt}
        items={items}
        total={total}
        revision={data.first?.revision ?? 0}
        onNearEnd={canLoadMore ? queue.fetchNextPage : undefined}
      />
      <div className="relative flex min-h-10 shrink-0 flex-wrap items-center gap-x-3 border-t bg-panel px-3 text-muted text-sm">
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
            <Button size="sm" className="text-text" onClick={changes.show}>
              Try again
            </Button>
          </span>
        )}
        {footnote}
        <span className="ml-auto flex items-center gap-1 max-xl:hidden">
          <Key>j</Key>
          <Key>k</Key>
          <span className="mr-3">move</span>
          <Key>Enter</Key>
          open at {opensAt ? 'a matching step' : 'the worst finding'}
        </span>
      </div>
    </div>
  );
}
