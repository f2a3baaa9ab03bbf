import type { Case, CaseRow } from '@acs/model';
import { formatTime } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { PinOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { useCan } from '#shared/me.ts';
import { Paged } from '#shared/paged.tsx';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { InSubagent, stepSearch } from '#ui/holder.tsx';
import { Refusal } from '#ui/opinion.tsx';
import { NotRecorded, SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { WORK } from '../work.ts';
import { type CaseChange, caseApi, paramsOf, useCaseChange } from './queries.ts';
import { Entry } from './timeline-entry.tsx';

const ROW =
  'grid grid-cols-[164px_64px_minmax(0,1fr)_130px] items-baseline gap-x-3 py-2 pr-9 pl-3 -outline-offset-2 xl:grid-cols-[164px_64px_minmax(0,1fr)_150px]';

export function CaseTimeline({ of }: { readonly of: Case }): ReactNode {
  const can = useCan('work');
  const change = useCaseChange(of);
  const items = new Map(of.sessions.map(({ key, item }) => [key, item]));
  const param = paramsOf(of);
  const [doubted, setDoubted] = useState<CaseChange['unpin']>();
  const [unpinned, setUnpinned] = useState<CaseChange['unpin']>();

  /** A step that is no longer held cannot be pinned again, so there the question comes first. */
  function unpin(place: CaseChange['unpin'], isHeld: boolean): void {
    if (isHeld) change.mutate({ unpin: place }, { onSuccess: () => setUnpinned(place) });
    else setDoubted(place);
  }

  function line(row: CaseRow, place: number): ReactNode {
    const { timeUnixNano: time, sessionKey, subagent, stepId, entry } = row;
    // What is in a subagent opens on the page of the case's session, which shows it in its place.
    const page = subagent?.of ?? sessionKey;
    const holder = sessionKey === null ? null : { sessionKey, subagent: subagent?.id ?? null };
    const item = page === null ? null : items.get(page);
    const cells = (
      <>
        <span className="text-muted text-sm tabular-nums">
          {time === null ? <NotRecorded /> : formatTime(time, { precision: 'ms', zone: false })}
        </span>
        <Entry row={row} />
        {item && (
          <span className="flex min-w-0 flex-col items-start text-muted text-sm leading-4">
            {item.agent && <Untrusted value={item.agent.name} />}
            <Untrusted value={item.id} />
          </span>
        )}
        {subagent && (
          <span className="col-start-3">
            <InSubagent holder={holder} />
          </span>
        )}
      </>
    );
    const step = holder && stepId !== null ? stepSearch(stepId, holder) : {};
    const search = { ...step, tab: entry.type === 'note' ? 'notes' : undefined };
    return (
      <li key={place} className="relative">
        {page === null ? (
          <div className={ROW}>{cells}</div>
        ) : (
          <Link to="/sessions/$key" params={{ key: page }} search={search} className={clsx(ROW, 'hover:bg-hover')}>
            {cells}
          </Link>
        )}
        {can && entry.type === 'pin' && sessionKey !== null && stepId !== null && (
          <Button
            variant="ghost"
            size="sm"
            icon={PinOff}
            aria-label="Unpin"
            title="Unpin"
            className="absolute top-1.5 right-1.5"
            onClick={() => unpin({ sessionKey, stepId }, row.step !== null)}
          />
        )}
      </li>
    );
  }

  return (
    <section className="space-y-2">
      <div className="flex min-h-6 items-center justify-between gap-2">
        <SectionHeading note="UTC; a note stands at the time it was written">Timeline</SectionHeading>
        <span role="status" className="flex shrink-0 items-center gap-2 text-sm">
          {unpinned && (
            <>
              Unpinned a step.
              <Button
                size="sm"
                icon={Undo2}
                onClick={() => change.mutate({ pin: unpinned }, { onSuccess: () => setUnpinned(undefined) })}
              >
                Undo
              </Button>
            </>
          )}
        </span>
      </div>
      {doubted && (
        <Confirm
          title="Unpin this step?"
          action="Unpin"
          call={change}
          onClose={() => setDoubted(undefined)}
          onConfirm={() => change.mutate({ unpin: doubted }, { onSuccess: () => setDoubted(undefined) })}
        >
          <p>The step is no longer held, so it cannot be pinned again.</p>
        </Confirm>
      )}
      <Refusal error={change.error} />
      <Paged
        what="rows"
        source={{
          queryKey: [...WORK, 'timeline', param],
          pageSize: 50,
          fetch: (range) => unwrap(caseApi.timeline.$get({ param, query: rangeQuery(range) })),
        }}
      >
        {({ items: rows }, offset) =>
          rows.length === 0 ? (
            <p className="text-muted">No findings, pins or notes. Pin a step from its inspector.</p>
          ) : (
            <ol aria-label="Timeline" className="divide-y overflow-clip rounded-lg border bg-panel">
              {rows.map((row, index) => line(row, offset + index))}
            </ol>
          )
        }
      </Paged>
    </section>
  );
}
