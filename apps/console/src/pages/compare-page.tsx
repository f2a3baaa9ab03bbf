import { useQuery } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Steps } from '#features/compare/steps.tsx';
import { Summary } from '#features/compare/summary.tsx';
import { ApiError, api, unwrap } from '#shared/api.ts';
import { buttonClass } from '#ui/button.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function ComparePage(): ReactNode {
  usePageTitle('Compare');
  const search = useSearch({ from: '/compare' });
  const { a = '', b = '' } = search;
  const named = a !== '' && b !== '';
  const { data, error, refetch } = useQuery({
    queryKey: ['compare', a, b],
    queryFn: () => unwrap(api.compare.$get({ query: { a, b } })),
    enabled: named,
  });

  if (!named || (error instanceof ApiError && error.status === 404)) {
    const back = (
      <Link to="/" className={buttonClass()}>
        All sessions
      </Link>
    );
    return (
      <Empty as="h1" icon={SearchX} title="Nothing to compare" action={back}>
        {named ? 'One of the two sessions is not here.' : 'The link does not name two sessions.'} Open a session and
        choose Compare.
      </Empty>
    );
  }
  if (!data)
    return error ? <Failed what="the comparison" error={error} onRetry={refetch} /> : <Loading what="the comparison" />;
  return (
    <div className="min-h-0 flex-1 overflow-x-auto">
      <h1 className="sr-only">Compare two sessions</h1>
      <div key={`${a} ${b}`} className="flex h-full min-w-[860px]">
        <Summary summary={data.summary} sides={{ a, b }} />
        <Steps search={search} compared={data} />
      </div>
    </div>
  );
}
