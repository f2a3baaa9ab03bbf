import { formatUsd } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Marks } from '#features/oversight/cost/marks.tsx';
import { api, unwrap } from '#shared/api.ts';
import { Failed, Loading } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

const FIGURES = [
  ['median', 'Median'],
  ['p90', '90th percentile'],
  ['max', 'Highest'],
  ['mean', 'Mean'],
] as const;

export function CostPage(): ReactNode {
  usePageTitle('Cost');
  const { data, error, refetch } = useQuery({
    queryKey: ['cost'],
    queryFn: () => unwrap(api.cost.$get()),
    staleTime: 0,
  });
  if (!data) return error ? <Failed what="the costs" error={error} onRetry={refetch} /> : <Loading what="the costs" />;

  const { counted, perAction, costMicroUsd, retryMicroUsd, unverified, unverifiedMicroUsd, unpriced } = data;
  return (
    <div className="relative overflow-y-auto">
      <div className="mx-auto flex max-w-5xl flex-col gap-3 p-4">
        <div className="flex flex-wrap items-baseline gap-x-2.5">
          <h1 className="font-semibold text-lg">Cost per verified action</h1>
          <p className="text-muted">A session's whole cost, over its actions that a readback verified. All time.</p>
        </div>
        {perAction && costMicroUsd ? (
          <section aria-label="Distribution" className="space-y-3">
            <dl className="grid grid-cols-4 gap-3">
              {FIGURES.map(([name, label]) => (
                <div key={name} className="rounded-lg border bg-panel px-3 py-2">
                  <dt className="text-muted text-sm">{label}</dt>
                  <dd className="truncate font-semibold text-xl tabular-nums">{formatUsd(perAction[name])}</dd>
                </div>
              ))}
            </dl>
            <p>
              {formatUsd(costMicroUsd)} over {plural(data.verifiedActions, 'verified action')} in{' '}
              {plural(counted.total, 'session')}.{' '}
              {retryMicroUsd && (
                <>
                  Of that, {formatUsd(retryMicroUsd)} went on{' '}
                  <span aria-hidden className="inline-block size-2.5 rounded-sm bg-ask" /> retries.
                </>
              )}
            </p>
            <Marks marks={counted} max={perAction.max} />
          </section>
        ) : (
          <p className="rounded-lg border bg-panel p-4">
            No session has both a verified action and a recorded cost. That takes a decision trace with action.executed,
            a verified effect.observed and usage.recorded.
          </p>
        )}
        <section aria-label="Left out" className="mt-2 space-y-2">
          <SectionHeading>Left out</SectionHeading>
          {unverified.total > 0 && (
            <>
              <p>
                {plural(unverified.total, 'session')} acted with no verified effect.{' '}
                {unverifiedMicroUsd
                  ? `The cost on record is ${formatUsd(unverifiedMicroUsd)}.`
                  : 'The cost is not recorded.'}
              </p>
              <Marks marks={unverified} />
            </>
          )}
          {unpriced.total > 0 && (
            <>
              <p>{plural(unpriced.total, 'session')} verified an action, but recorded no cost or only part of it.</p>
              <Marks marks={unpriced} />
            </>
          )}
          <p>
            <Link to="/" search={{ q: 'NOT kind:action.executed' }} className="link">
              {plural(data.withoutActions, 'session')}
            </Link>{' '}
            without an executed action of a decision trace. An ACS tool result is no readback, so it verifies nothing;
            each session's own cost is in its Receipt view.
          </p>
          {data.unread > 0 && <p>{formatCount(data.unread)} more with actions were past the limit of one request.</p>}
        </section>
      </div>
    </div>
  );
}
