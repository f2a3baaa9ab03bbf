import type { Case, CaseRow } from '@acs/model';
import { formatTime } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Pin, PinOff, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Paged } from '#shared/paged.tsx';
import { Badge, SeverityBadge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { OPINION, Refusal, Written } from '#ui/opinion.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { NotRecorded, SectionHeading } from '#ui/text.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { WORK } from '../work.ts';
import { caseApi, paramsOf, useCaseChange } from './queries.ts';

const ROW =
  'grid grid-cols-[164px_64px_minmax(0,1fr)] items-baseline gap-x-3 py-2 pr-9 pl-3 -outline-offset-2 xl:grid-cols-[164px_64px_minmax(0,1fr)_150px]';

function Entry({ row: { entry, step, stepId, sessionKey } }: { readonly row: CaseRow }): ReactNode {
  if (entry.type === 'finding') {
    const { severity, title, sentence } = entry.finding;
    return (
      <>
        <span>
          <SeverityBadge severity={severity} />
        </span>
        <span className="text-muted">
          <span className="font-semibold text-text">{title}</span> <SentenceView sentence={sentence} />
        </span>
      </>
    );
  }
  const name = step ? <StepLabel step={{ id: stepId ?? '', ...step }} /> : 'a step that is no longer held';
  if (entry.type === 'pin') {
    return (
      <>
        <span className="self-start pt-px leading-none">
          <Badge tone="focus" icon={Pin}>
            Pin
          </Badge>
        </span>
        <span>
          {name}{' '}
          <span className="text-muted text-sm">
            pinned by <Untrusted value={entry.by.name} />
          </span>
        </span>
      </>
    );
  }
  const { versions } = entry.note;
  const latest = versions.at(-1);
  return (
    <>
      <span className="self-start pt-2 leading-none">
        <Badge icon={StickyNote}>Note</Badge>
      </span>
      <span className={OPINION}>
        <span className="text-muted text-sm">
          Opinion of <Untrusted value={latest?.by.name ?? ''} /> on{' '}
          {stepId === null ? `the ${sessionKey ? 'session' : 'case'}` : name}
          {versions.length > 1 && ' · edited'}
        </span>
        {latest?.text ? <Written text={latest.text} /> : <span className="block text-muted italic">Removed</span>}
      </span>
    </>
  );
}

export function CaseTimeline({ of }: { readonly of: Case }): ReactNode {
  const can = useCan('work');
  const change = useCaseChange(of);
  const items = new Map(of.sessions.map(({ key, item }) => [key, item]));
  const param = paramsOf(of);

  function line(row: CaseRow, place: number): ReactNode {
    const { timeUnixNano: time, sessionKey, stepId, entry } = row;
    const item = sessionKey === null ? null : items.get(sessionKey);
    const cells = (
      <>
        <span className="text-muted text-sm tabular-nums">
          {time === null ? <NotRecorded /> : formatTime(time, { precision: 'ms', zone: false })}
        </span>
        <Entry row={row} />
        {item && (
          <span className="flex min-w-0 flex-col items-start text-muted text-sm leading-4 max-xl:hidden">
            {item.agent && <Untrusted value={item.agent.name} />}
            <Untrusted value={item.id} />
          </span>
        )}
      </>
    );
    const search = { step: stepId ?? undefined, tab: entry.type === 'note' ? 'notes' : undefined };
    return (
      <li key={place} className="relative">
        {sessionKey === null ? (
          <div className={ROW}>{cells}</div>
        ) : (
          <Link
            to="/sessions/$key"
            params={{ key: sessionKey }}
            search={search}
            className={clsx(ROW, 'hover:bg-hover')}
          >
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
            onClick={() => change.mutate({ unpin: { sessionKey, stepId } })}
          />
        )}
      </li>
    );
  }

  return (
    <section className="space-y-2">
      <SectionHeading note="UTC; a note stands at the time it was written">Timeline</SectionHeading>
      <Refusal error={change.error} />
      <Paged
        what="rows"
        source={{
          queryKey: [...WORK, 'timeline', param],
          pageSize: 50,
          fetch: ({ offset, limit }) =>
            unwrap(caseApi.timeline.$get({ param, query: { offset: `${offset}`, limit: `${limit}` } })),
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
