import type { Case } from '@acs/model';
import { slice } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError, unwrap } from '#shared/api.ts';
import { Paged } from '#shared/paged.tsx';
import { HistoryItem } from '#ui/opinion.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { WORK } from '../work.ts';
import { CaseHeader } from './case-header.tsx';
import { CaseSessions } from './case-sessions.tsx';
import { CaseTimeline } from './case-timeline.tsx';
import { caseApi } from './queries.ts';

interface CaseViewProps {
  readonly at: { readonly tenant: string; readonly number: string };
  readonly notes: ReactNode;
  readonly actions?: ReactNode;
}

function History({ of: { tenant, number, history } }: { readonly of: Case }): ReactNode {
  const queryKey = ['case-history', tenant, number, history.length];
  return (
    <section>
      <SectionHeading>History</SectionHeading>
      <Paged
        what="entries"
        source={{
          queryKey,
          pageSize: 20,
          fetch: async (range) => slice(history.toReversed(), (entry) => entry, range),
        }}
      >
        {({ items }, offset) => (
          <ol aria-label="History" className="divide-y">
            {items.map((entry, index) => (
              <HistoryItem key={offset + index} entry={entry}>
                {entry.sessionKey && (
                  <Link
                    to="/sessions/$key"
                    params={{ key: entry.sessionKey }}
                    search={{ step: entry.stepId }}
                    className="link ml-auto text-sm"
                  >
                    Open
                  </Link>
                )}
              </HistoryItem>
            ))}
          </ol>
        )}
      </Paged>
    </section>
  );
}

export function CaseView({ at, notes, actions }: CaseViewProps): ReactNode {
  const param = { tenant: encodeURIComponent(at.tenant), number: encodeURIComponent(at.number) };
  const { data, error, refetch } = useQuery({
    queryKey: [...WORK, 'case', param],
    queryFn: (): Promise<Case> => unwrap(caseApi.$get({ param })),
  });
  usePageTitle(data ? `Case ${data.number}` : 'Case');
  if (error instanceof ApiError && [400, 404].includes(error.status))
    return <Empty as="h1" icon={SearchX} title="No such case" />;
  if (!data) return error ? <Failed what="the case" error={error} onRetry={refetch} /> : <Loading what="the case" />;
  return (
    <>
      <CaseHeader of={data} actions={actions} />
      <div className="flex min-h-0 flex-1 max-xl:flex-col max-xl:overflow-y-auto">
        <div className="relative min-w-0 flex-1 space-y-5 p-4 xl:overflow-y-auto">
          <CaseSessions of={data} />
          <CaseTimeline of={data} />
        </div>
        <aside
          aria-label="Notes and history"
          className="relative shrink-0 space-y-5 border-l bg-panel p-4 xl:w-[350px] xl:overflow-y-auto"
        >
          {notes}
          <History of={data} />
        </aside>
      </div>
    </>
  );
}
