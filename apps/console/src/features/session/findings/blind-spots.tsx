import type { BlindSpot } from '@acs/model';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Paged } from '#shared/paged.tsx';
import { useSelection } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { InSubagent } from '#ui/holder.tsx';
import { NotLoaded } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { membersSource } from '../members-source.ts';

const SUBAGENTS_A_PAGE = 5;

function Spots({
  sessionKey,
  spots,
}: {
  readonly sessionKey: string;
  readonly spots: readonly BlindSpot[];
}): ReactNode {
  const { select } = useSelection();
  return spots.map(({ sentence, stepId }, place) => (
    <li key={place}>
      <SentenceView sentence={sentence} />{' '}
      {stepId !== null && (
        <button type="button" className="link" onClick={() => select({ stepId, sessionKey })}>
          Show step
        </button>
      )}
    </li>
  ));
}

export function BlindSpots({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const { data, error, refetch } = useQuery(sessionQuery(sessionKey));
  return (
    <section className="space-y-2 text-muted text-sm">
      <SectionHeading>What this trace cannot show</SectionHeading>
      <ul className="space-y-2">
        <li>That any verdict was enforced: the agent reports on itself.</li>
        {data && <Spots sessionKey={sessionKey} spots={data.blindSpots} />}
      </ul>
      {!data && <NotLoaded what="the rest of this list" error={error} onRetry={refetch} />}
      {data && data.subagents.total > 0 && (
        <Paged source={membersSource(sessionKey, SUBAGENTS_A_PAGE, 1)} what="subagents">
          {({ items }) =>
            items.map((member) => (
              <div key={member.sessionKey} className="space-y-1">
                <InSubagent holder={member} />
                <ul className="ml-1.5 space-y-2 border-line-strong border-l pl-2.5">
                  {member.blindSpots.length === 0 && <li>Nothing further.</li>}
                  <Spots sessionKey={member.sessionKey} spots={member.blindSpots} />
                </ul>
              </div>
            ))
          }
        </Paged>
      )}
    </section>
  );
}
