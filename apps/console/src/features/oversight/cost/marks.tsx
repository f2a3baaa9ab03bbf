import { formatUsd } from '@acs/model';
import { formatCount, type Slice } from '@acs/text';
import { Link } from '@tanstack/react-router';
import type { InferResponseType } from 'hono/client';
import type { ReactNode } from 'react';
import type { api } from '#shared/api.ts';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

type Mark = InferResponseType<typeof api.cost.$get, 200>['counted']['items'][number];

const COLUMNS = 'grid grid-cols-[11rem_8rem_5rem_minmax(0,1fr)_9rem] items-center gap-3 px-3';

const share = (part: string | null, whole: string | null): string =>
  `${Number(whole) > 0 ? (100 * Number(part)) / Number(whole) : 0}%`;

function Bar({ mark, max }: { readonly mark: Mark; readonly max: string }): ReactNode {
  const { perActionMicroUsd, total, retries } = mark;
  return (
    <span
      aria-hidden
      className="flex h-3 min-w-px justify-end overflow-hidden rounded-sm bg-edge"
      style={{ width: share(perActionMicroUsd, max) }}
    >
      <span className="bg-ask" style={{ width: share(retries.costMicroUsd, total.costMicroUsd) }} />
    </span>
  );
}

interface MarksProps {
  readonly marks: Slice<Mark>;
  /** The longest bar. Without it, each row gives the session's whole cost. */
  readonly max?: string;
}

/** One row for each session, which opens its receipts. */
export function Marks({ marks: { items, total }, max }: MarksProps): ReactNode {
  return (
    <div className="overflow-hidden rounded-lg border bg-panel">
      <div aria-hidden className={`${COLUMNS} h-7 text-muted text-sm`}>
        <span>Agent</span>
        <span>Session</span>
        <span>Verified</span>
        <span />
        <span className="text-right">{max ? 'Per verified action' : 'Session cost'}</span>
      </div>
      <ul>
        {items.map((mark) => {
          const amount = max ? mark.perActionMicroUsd : mark.total.costMicroUsd;
          const retried = mark.retries.costMicroUsd;
          return (
            <li key={mark.key} className="border-t">
              <Link
                to="/sessions/$key"
                params={{ key: mark.key }}
                search={{ view: 'receipt' }}
                className={`${COLUMNS} h-8 -outline-offset-2 hover:bg-hover`}
              >
                <span className="flex">{mark.agent ? <Untrusted value={mark.agent} /> : <NotRecorded />}</span>
                <span className="flex text-muted">
                  <Untrusted value={mark.id} />
                </span>
                <span className="text-muted tabular-nums">
                  {formatCount(mark.verified)} of {formatCount(mark.actions)}
                  <span className="sr-only"> verified</span>
                </span>
                <span>
                  {max && <Bar mark={mark} max={max} />}
                  {retried && <span className="sr-only">retries {formatUsd(retried)}</span>}
                </span>
                <span className="truncate text-right tabular-nums">
                  {amount === null ? (
                    <NotRecorded />
                  ) : (
                    `${mark.total.unpriced > 0 ? 'at least ' : ''}${formatUsd(amount)}`
                  )}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
      {total > items.length && (
        <p className="border-t px-3 py-1.5 text-muted text-sm">
          {formatCount(total - items.length)} more are not listed. The figures include them.
        </p>
      )}
    </div>
  );
}
