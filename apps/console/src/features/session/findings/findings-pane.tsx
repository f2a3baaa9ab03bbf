import { isNotGoverned } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import { NOT_GOVERNED } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { sessionQuery } from '#shared/session-query.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { NotLoaded } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { BlindSpots } from './blind-spots.tsx';
import { FindingList } from './finding-list.tsx';

const NO_SUBAGENTS = { findingCount: 0, omitted: 0 };

const ConformanceList = onDemand(null, async () => (await import('./conformance-list.tsx')).ConformanceList);

/** An empty list means that there are none only where the summary says that everything was analysed. */
function NoFindings({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const { data, error, refetch } = useQuery(sessionQuery(sessionKey));
  if (!data) return <NotLoaded what="whether the session was analysed" error={error} onRetry={refetch} />;
  if (data.item.analysisError !== null) return <p>Not analysed</p>;
  if (isNotGoverned(data.item))
    return <p>{NOT_GOVERNED}. With no verdict to hold its actions against, few rules apply.</p>;
  const { notGoverned } = data.family;
  if (notGoverned)
    return (
      <p>
        None listed, but with {plural(notGoverned, 'subagent')} {NOT_GOVERNED.toLowerCase()}
      </p>
    );
  const isWhole = data.family.unanalysed.total + data.subagents.omitted === 0;
  return <p>{isWhole ? 'No findings' : 'None listed, but this does not cover every subagent'}</p>;
}

/** The list has a request of its own, so it does not wait for the summary, nor go missing with it. */
export function FindingsPane({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const { data, isError } = useQuery(sessionQuery(sessionKey));
  const { item, subagents = NO_SUBAGENTS } = data ?? {};
  const count = (item?.findingCount ?? 0) + subagents.findingCount;

  return (
    <aside aria-label="Findings" className="relative h-full space-y-5 overflow-y-auto bg-panel p-4">
      <section>
        <SectionHeading
          className="mb-2"
          note={subagents.findingCount > 0 ? `${formatCount(subagents.findingCount)} of them in subagents` : undefined}
        >
          Findings{count > 0 && ` · ${formatCount(count)}`}
          {data?.family.mutedCount && `, ${formatCount(data.family.mutedCount)} muted`}
        </SectionHeading>
        <FindingList
          sessionKey={sessionKey}
          count={isError ? null : count}
          none={<NoFindings sessionKey={sessionKey} />}
        />
        {subagents.omitted > 0 && (
          <p className="mt-2 text-muted text-sm">
            Findings of {plural(subagents.omitted, 'further subagent session')} are not listed here. Each of those
            sessions has its own row in the queue.
          </p>
        )}
      </section>
      <BlindSpots sessionKey={sessionKey} />
      {item && item.conformanceCount > 0 && <ConformanceList sessionKey={sessionKey} count={item.conformanceCount} />}
    </aside>
  );
}
