import { CASE_STATUSES } from '@acs/model';
import { plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import { Link, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Briefcase } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseBadges } from '#features/casework/cases/case-badges.tsx';
import { caseList, paramsOf } from '#features/casework/cases/queries.ts';
import { Paged } from '#shared/paged.tsx';
import { Written } from '#ui/opinion.tsx';
import { Empty } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function CasesPage(): ReactNode {
  usePageTitle('Cases');
  const { status } = useSearch({ from: '/cases' });
  return (
    <div className="flex-1 overflow-y-auto p-4">
      <div className="mx-auto max-w-5xl space-y-3">
        <div className="flex items-center gap-1">
          <h1 className="mr-auto font-semibold text-lg">Cases</h1>
          {[undefined, ...CASE_STATUSES].map((each) => (
            <Link
              key={each ?? 'all'}
              to="/cases"
              search={{ status: each }}
              activeOptions={{ explicitUndefined: true }}
              className={clsx(
                'rounded-md px-2.5 py-[3px] capitalize',
                each === status ? 'bg-selected' : 'text-muted hover:bg-hover',
              )}
            >
              {each ?? 'all'}
            </Link>
          ))}
        </div>
        <Paged what="cases" source={caseList({ status }, 50)}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty icon={Briefcase} title={status ? `No ${status} case` : 'No cases yet'}>
                A case gathers sessions, pinned steps and notes. Open one with “Add to case”, on a session’s page or for
                a selection in the queue.
              </Empty>
            ) : (
              <ul aria-label="Cases, latest change first" className="divide-y overflow-clip rounded-lg border bg-panel">
                {items.map((each) => (
                  <li key={`${each.tenant} ${each.number}`}>
                    <Link
                      to="/cases/$tenant/$number"
                      params={paramsOf(each)}
                      className="flex items-center gap-4 px-3 py-2.5 -outline-offset-2 hover:bg-hover"
                    >
                      <span className="w-16 shrink-0 text-muted tabular-nums">Case {each.number}</span>
                      <Written text={each.title} className="flex-1 font-semibold" />
                      <CaseBadges of={each} />
                      <span className="w-20 shrink-0 text-right text-sm">{plural(each.sessionCount, 'session')}</span>
                      <span className="shrink-0 text-muted text-sm tabular-nums max-md:hidden">
                        {formatMillis(each.updatedAt)}
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
            )
          }
        </Paged>
      </div>
    </div>
  );
}
