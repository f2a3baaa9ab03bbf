import { amountText, formatUsd } from '@acs/model';
import { plural } from '@acs/text';
import { Link } from '@tanstack/react-router';
import type { InferResponseType } from 'hono/client';
import type { ReactNode } from 'react';
import type { api } from '#shared/api.ts';
import { NotRecorded } from '#ui/text.tsx';
import { dataQuery } from '../data-sort.ts';
import { Tokens } from './tokens.tsx';

export type CostReport = InferResponseType<typeof api.cost.$get, 200>;

function Figures({ of }: { readonly of: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className="grid grid-cols-4 gap-3">
      {Object.entries(of).map(([label, figure]) => (
        <div key={label} className="rounded-lg border bg-panel px-3 py-2">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="wrap-anywhere font-semibold text-lg tabular-nums">{figure ?? <NotRecorded />}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Totals({ report }: { readonly report: CostReport }): ReactNode {
  const { total, retries, partial, sessions, unrecorded, unread, unanalysed, absent, data } = report;
  return (
    <section aria-label="Total" className="space-y-2">
      <Figures
        of={{
          'Total cost': amountText(total, 'costMicroUsd', partial),
          'Of that, retries': amountText(retries, 'costMicroUsd', partial),
          'Input tokens': <Tokens of={report} name="inputTokens" />,
          'Output tokens': <Tokens of={report} name="outputTokens" />,
        }}
      />
      <p className="text-muted">
        Over {plural(total.reports, 'call')} in {plural(sessions.total, 'session')}.
        {total.unpriced > 0 && ` No price is recorded for ${plural(total.unpriced, 'call')}.`}
        {unread > 0 && ` Not counted until analysed: ${plural(unread, 'session')}.`}
        {absent > 0 && ` No records are held of ${plural(absent, 'subagent session')}.`}
        {unrecorded.total > 0 && ` No usage is recorded for ${plural(unrecorded.total, 'more session')}.`}{' '}
        {unanalysed > 0 && (
          <>
            <Link to="/" search={{ q: `is:analysis_failed ${dataQuery(data)}` }} className="link">
              {plural(unanalysed, 'session')}
            </Link>{' '}
            of any period could not be analysed.
          </>
        )}
      </p>
    </section>
  );
}

export function PerAction({ report }: { readonly report: CostReport }): ReactNode {
  const { perAction, costMicroUsd, retryMicroUsd, verifiedActions, counted, withoutActions } = report;
  const rest = withoutActions > 0 && (
    <>
      Left out here: {plural(withoutActions, 'session')} without an executed action of a decision trace. An ACS tool
      result is no readback, so it verifies nothing.
    </>
  );
  if (perAction === null || costMicroUsd === null) {
    return (
      <p>
        No session has both a verified action and a recorded cost. That takes a decision trace with action.executed, a
        verified effect.observed and usage.recorded. {rest}
      </p>
    );
  }
  const { median, p90, max, mean } = perAction;
  return (
    <section aria-label="Distribution" className="space-y-2">
      <Figures
        of={{
          Median: formatUsd(median),
          '90th percentile': formatUsd(p90),
          Highest: formatUsd(max),
          Mean: formatUsd(mean),
        }}
      />
      <p>
        A session's whole cost, over its actions that a readback verified: {formatUsd(costMicroUsd)} over{' '}
        {plural(verifiedActions, 'verified action')} in {plural(counted.total, 'session')}.{' '}
        {retryMicroUsd && `Of that, ${formatUsd(retryMicroUsd)} went on retries. `}
        {rest}
      </p>
    </section>
  );
}
