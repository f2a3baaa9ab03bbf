import { parseQuery } from '@acs/query';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Coins, TextCursorInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { DatedAhead } from '#shared/dated-ahead.tsx';
import { buttonClass } from '#ui/button.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { DataNote } from '../data-note.tsx';
import { useKeptPlace } from '../use-kept-place.ts';
import { Totals } from './figures.tsx';
import { Lists, PAGE_SIZE } from './lists.tsx';
import type { CostSearch } from './search.ts';

function NoSessions({ narrowed }: { readonly narrowed: boolean }): ReactNode {
  const action = (
    <Link to={narrowed ? '/cost' : '/'} className={buttonClass()}>
      {narrowed ? 'Show everything' : 'Get traces in'}
    </Link>
  );
  return (
    <Empty icon={Coins} title={narrowed ? 'No session matches' : 'No sessions yet'} action={action}>
      This page adds up the tokens and prices that traces record.
    </Empty>
  );
}

interface CostProps {
  readonly search: CostSearch;
  readonly onChange: (values: CostSearch) => void;
  /** The search box and the period. */
  readonly controls: ReactNode;
}

export function Cost({ search, onChange, controls }: CostProps): ReactNode {
  usePageTitle('Cost');
  const keepPlace = useKeptPlace('cost');
  const { q, from, to, data: sort, order, offset = 0 } = search;
  const valid = parseQuery(q ?? '').problem === undefined;
  const query = { q, from, to, data: sort, order, offset: `${offset}`, limit: `${PAGE_SIZE}` };
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['cost', query],
    queryFn: async ({ signal }) => ({ offset, report: await unwrap(api.cost.$get({ query }, { init: { signal } })) }),
    placeholderData: keepPreviousData,
    enabled: valid,
  });

  function content(): ReactNode {
    if (!valid) return <Empty icon={TextCursorInput} title="The query has an error" />;
    if (error) return <Failed what="the costs" error={error} onRetry={refetch} />;
    if (!data) return <Loading what="the costs" />;
    const { sessions, unrecorded, unread, unanalysed } = data.report;
    if (sessions.total + unrecorded.total + unread + unanalysed === 0)
      return <NoSessions narrowed={Boolean(q ?? from ?? to)} />;
    return (
      <div
        ref={keepPlace}
        aria-busy={isPlaceholderData}
        className={clsx('relative min-h-0 space-y-3 overflow-y-auto px-4 pb-4', isPlaceholderData && 'opacity-60')}
      >
        <Totals report={data.report} />
        <Lists {...data} search={search} onChange={onChange} />
      </div>
    );
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="flex flex-wrap items-start gap-2 px-4 pt-4 pb-3">
        <h1 className="mr-2 font-semibold text-lg leading-8">Cost</h1>
        {controls}
        {data && <DataNote of={data.report} page="/cost" search={{ q, from, to }} />}
        <DatedAhead ahead={data?.report.ahead} page="/cost" search={{ q, data: sort }} />
      </div>
      {content()}
    </div>
  );
}
