import type { Case, CaseSession } from '@acs/model';
import { plural } from '@acs/text';
import { tombstoneText } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { BellDot, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCan } from '#shared/me.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { StatusCell } from '#ui/opinion.tsx';
import { AgentName, Headline, SessionSeverity } from '#ui/session-cells.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { useCaseChange } from './queries.ts';

function Cells({ session: { item, removed, lateRecords } }: { readonly session: CaseSession }): ReactNode {
  if (item === null)
    return (
      <span className="col-span-full text-muted">
        {removed ? tombstoneText(removed) : 'This session is being analysed.'}
      </span>
    );
  return (
    <>
      <span className="flex">
        <SessionSeverity session={item} />
      </span>
      <span className="flex min-w-0 items-center justify-between gap-2">
        <Headline session={item} />
        {lateRecords > 0 && (
          <Badge tone="ask" icon={BellDot}>
            {plural(lateRecords, 'record')} since closing
          </Badge>
        )}
      </span>
      {item.triage && <StatusCell triage={{ ...item.triage, cases: [] }} />}
      <span className="flex min-w-0 flex-col items-start text-muted text-sm leading-4 *:max-w-full">
        <AgentName session={item} />
        <Untrusted value={item.id} />
      </span>
    </>
  );
}

interface RemoveProps {
  readonly of: Case;
  readonly session: CaseSession;
  readonly onClose: () => void;
  readonly onRemoved: () => void;
}

function RemoveDialog({ of, session: { key, item }, onClose, onRemoved }: RemoveProps): ReactNode {
  const change = useCaseChange(of);
  const pins = of.pins.filter(({ sessionKey }) => sessionKey === key).length;
  const remove = (): void => change.mutate({ remove: [key] }, { onSuccess: onRemoved });
  return (
    <Confirm
      title="Remove this session from the case?"
      action="Remove"
      call={change}
      onConfirm={remove}
      onClose={onClose}
    >
      {item && <Untrusted value={item.id} variant="wrap" />}
      {pins > 0 && <p className="font-semibold">The case loses {plural(pins, 'pinned step')} in this session.</p>}
      <p>
        {item
          ? "The session keeps its evidence, triage and notes, but they leave the case's timeline and its pack."
          : "Its evidence is not held now, so it cannot be added again, and its notes leave the case's timeline."}
      </p>
    </Confirm>
  );
}

export function CaseSessions({ of }: { readonly of: Case }): ReactNode {
  const can = useCan('work');
  const section = useRef<HTMLElement>(null);
  const [leaving, setLeaving] = useState<CaseSession>();
  function onRemoved(): void {
    // The dialog must be gone first, or it keeps the focus. The button that opened it has gone with its row.
    flushSync(() => setLeaving(undefined));
    section.current?.querySelector('a')?.focus();
  }
  return (
    <section ref={section} className="space-y-2">
      <div className="flex items-baseline justify-between">
        <SectionHeading>Sessions</SectionHeading>
        <Link to="/" search={{ q: `case:${of.number} tenant:${of.tenant}` }} className="link text-sm">
          Show in the queue
        </Link>
      </div>
      {leaving && (
        <RemoveDialog of={of} session={leaving} onClose={() => setLeaving(undefined)} onRemoved={onRemoved} />
      )}
      {of.sessions.length === 0 && <p className="text-muted">None. Add one from its page or from the queue.</p>}
      <ul
        aria-label="Sessions of the case"
        className="max-h-72 divide-y overflow-y-auto rounded-lg border bg-panel empty:hidden"
      >
        {of.sessions.map((session) => (
          <li key={session.key} className="relative">
            <Link
              to="/sessions/$key"
              params={{ key: session.key }}
              className="grid min-h-10 grid-cols-[60px_minmax(0,1fr)_140px_130px] items-center gap-x-3 pr-9 pl-3 -outline-offset-2 hover:bg-hover xl:grid-cols-[60px_minmax(0,1fr)_140px_150px]"
            >
              <Cells session={session} />
            </Link>
            {can && !of.hold && (
              <Button
                variant="ghost"
                size="sm"
                icon={X}
                aria-label="Remove from the case"
                title="Remove from the case"
                className="absolute top-2 right-1.5"
                onClick={() => setLeaving(session)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
