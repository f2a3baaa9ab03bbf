import type { Citation } from '@acs/model';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, use, useState } from 'react';
import { type StepAddress, stepQuery } from '#shared/detail-queries.ts';
import { OpeningContext, useSelection } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { each } from './parts.tsx';

const CITED_WORDS: Readonly<Record<Citation['as'], string>> = {
  after: 'After',
  causedBy: 'Caused by',
  count: 'Counted with',
  source: 'First held by',
};
const FEW = 5;

function CitedStep({ at, cited }: { readonly at: StepAddress; readonly cited: Citation }): ReactNode {
  const { select } = useSelection();
  const pageKey = use(OpeningContext).sessionKey;
  const { stepId, sessionId, name } = cited;
  const members = useQuery({ ...stepQuery(at, pageKey), enabled: false }).data?.citedMembers;
  const sessionKey = sessionId === undefined ? at.key : members?.find(({ id }) => id === sessionId)?.key;
  const tenant = useQuery({ ...sessionQuery(pageKey), enabled: false }).data?.item.tenant;
  const words = (
    <>
      <SentenceView sentence={name} />
      {sessionId !== undefined && (
        <>
          {' '}
          in <Untrusted value={sessionId} />
        </>
      )}
    </>
  );
  // The page draws a session and its subagents, so only a parent or a sibling is another page.
  return sessionKey === undefined ? (
    <Link to="/open" search={{ session: sessionId, step: stepId, tenant }} className="link">
      {words}
    </Link>
  ) : (
    <button type="button" className="link max-w-full text-left" onClick={() => select({ stepId, sessionKey })}>
      {words}
    </button>
  );
}

export function CitedSteps({ at, all }: { readonly at: StepAddress; readonly all: readonly Citation[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(all.length <= FEW + 1);
  return (
    <ul
      aria-label={all[0]?.as === 'source' ? 'Source' : 'Steps that met the rule'}
      className="mt-1 space-y-0.5 text-muted text-sm"
    >
      {each(showsAll ? all : all.slice(0, FEW), (cited) => (
        <li>
          {CITED_WORDS[cited.as]} <CitedStep at={at} cited={cited} />
        </li>
      ))}
      {!showsAll && (
        <li>
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            Show all {all.length}
          </button>
        </li>
      )}
    </ul>
  );
}
