import { formatCount, plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { findingsSource } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { sessionQuery } from '#shared/session-query.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { BlindSpots } from './blind-spots.tsx';
import { FindingList } from './finding-list.tsx';

const ConformanceList = onDemand(null, async () => (await import('./conformance-list.tsx')).ConformanceList);

export function FindingsPane({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const { data } = useQuery(sessionQuery(sessionKey));
  if (!data) return null;
  const { item, subagents, blindSpots } = data;
  const count = item.findingCount + subagents.findingCount;

  return (
    <aside aria-label="Findings" className="relative h-full space-y-5 overflow-y-auto bg-panel p-4">
      <section>
        <SectionHeading
          className="mb-2"
          note={subagents.findingCount > 0 ? `${formatCount(subagents.findingCount)} of them in subagents` : undefined}
        >
          Findings{count > 0 && ` · ${formatCount(count)}`}
        </SectionHeading>
        <Paged source={findingsSource(sessionKey)} what="steps">
          {({ items, total }) => {
            if (total > 0) return <FindingList groups={items} />;
            return <p>{item.analysisError === null ? 'No findings' : 'Not analysed'}</p>;
          }}
        </Paged>
        {subagents.omitted > 0 && (
          <p className="mt-2 text-muted text-sm">
            Findings of {plural(subagents.omitted, 'further subagent session')} are not listed here. Each of those
            sessions has its own row in the queue.
          </p>
        )}
      </section>
      <BlindSpots spots={blindSpots} />
      {item.conformanceCount > 0 && <ConformanceList sessionKey={sessionKey} count={item.conformanceCount} />}
    </aside>
  );
}
