import { writeTerm } from '@acs/query';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type StepAddress, stepQuery } from '#shared/detail-queries.ts';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { StepLink } from './way.tsx';

/** Names the one step that a spread starts from, which no query shows. */
export function OriginStep({ at }: { readonly at: StepAddress }): ReactNode {
  const { data } = useQuery(stepQuery(at, at.key));
  const store = data?.kindId.value === 'memoryStore' && data.subject && writeTerm('memory', data.subject);
  return (
    <p className="flex flex-wrap items-center gap-x-1.5">
      From one step:
      <StepLink session={at.key} stepId={at.step} className="link flex min-w-0 max-w-96 gap-1.5 whitespace-nowrap">
        {data ? <SentenceView sentence={[data.kind]} /> : 'open it'}
        {data?.subject && <Untrusted value={data.subject} />}
      </StepLink>
      {store && (
        <Link to="/spread" search={{ q: `kind:memoryStore ${store}` }} className="link ml-2 text-sm">
          Start from every write to this store
        </Link>
      )}
    </p>
  );
}
