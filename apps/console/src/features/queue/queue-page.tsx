import { BUILT_IN_VIEWS, parseQuery } from '@acs/query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { TextCursorInput } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { lastQueue, parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { Empty } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { ExportMenu } from './export-menu.tsx';
import { Facets } from './facets.tsx';
import { Overview } from './overview.tsx';
import { useChanges, useHistogram, useQueue } from './queries.ts';
import { QueryBar } from './query-bar.tsx';
import { Results } from './results.tsx';
import { SearchRange } from './search-range.tsx';
import { Views } from './views.tsx';

interface QueuePageProps {
  /** Beside the search box. */
  readonly actions: ReactNode;
  /** Below the list. */
  readonly footnote: ReactNode;
  /** In place of the whole page, while the console holds no session. */
  readonly empty: ReactNode;
}

export function QueuePage({ actions, footnote, empty }: QueuePageProps): ReactNode {
  const raw = useSearch({ from: '/' });
  const search = parseQueueSearch({ ...raw });
  const navigate = useNavigate();
  const change = (values: QueueSearch): void => void navigate({ to: '/', search: { ...search, ...values } });
  const valid = parseQuery(search.q ?? '').problem === undefined;
  const queue = useQueue(search, valid);
  const changes = useChanges(search, queue);
  const histogram = useHistogram(search, valid);
  const total = queue.data?.total;
  usePageTitle(BUILT_IN_VIEWS.find(({ q }) => q === search.q)?.name ?? 'Sessions');
  useEffect(() => {
    if (valid) lastQueue.search = parseQueueSearch({ ...raw });
  }, [raw, valid]);

  const unfiltered = !(search.q ?? search.from ?? search.to);
  if (total === 0 && !queue.error && !changes.error && (unfiltered || histogram.data?.all === 0)) return empty;
  return (
    <div className="flex min-h-0 flex-1">
      <h1 className="sr-only">Sessions</h1>
      <aside
        aria-label="Views and facets"
        className="relative w-[230px] shrink-0 space-y-4 overflow-y-auto border-r bg-panel px-2 py-4 max-md:hidden"
      >
        <Views search={search} valid={valid} />
        {valid && <Facets search={search} />}
      </aside>
      <div className="flex min-w-0 flex-1 flex-col gap-3 p-4">
        <div className="flex flex-wrap items-start gap-2">
          <QueryBar search={search} onSubmit={(q) => change({ q })} />
          <SearchRange search={search} onChange={change} />
          <ExportMenu search={search} total={changes.total ?? 0} />
          {actions}
        </div>
        {valid ? (
          <>
            <Overview search={search} total={total} histogram={histogram} onNarrow={change} />
            <Results search={search} queue={queue} changes={changes} footnote={footnote} />
          </>
        ) : (
          <Empty icon={TextCursorInput} title="The query has an error">
            Nothing was searched. The place is marked in the search box.
          </Empty>
        )}
      </div>
    </div>
  );
}
