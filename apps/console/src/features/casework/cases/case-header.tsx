import type { Case } from '@acs/model';
import { plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import { Check, Lock, LockOpen, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { CaseBadges } from './case-badges.tsx';
import { useCaseChange } from './queries.ts';
import { TitleDialog } from './title-dialog.tsx';

function ReleaseDialog({ of, onClose }: { readonly of: Case; readonly onClose: () => void }): ReactNode {
  const change = useCaseChange(of);
  const release = (): void => change.mutate({ hold: false }, { onSuccess: onClose });
  return (
    <Confirm title="Release the legal hold?" action="Release" call={change} onConfirm={release} onClose={onClose}>
      <p>If retention is on, its next run removes for good those sessions of this case that are past their age.</p>
    </Confirm>
  );
}

export function CaseHeader({ of, actions }: { readonly of: Case; readonly actions: ReactNode }): ReactNode {
  const can = useCan('work');
  const change = useCaseChange(of);
  const [dialog, setDialog] = useState<'title' | 'release'>();
  const isOpen = of.status === 'open';
  const seen = of.sessions.map(({ key, item }) => ({ key, recordCount: item?.recordCount ?? 0 }));
  const closing = { status: 'closed', seen, seenAt: of.revision } as const;
  return (
    <header className="flex min-h-14 shrink-0 flex-wrap items-center gap-2 border-b bg-panel px-4 py-1.5">
      <div className="min-w-0 flex-1 max-xl:basis-full">
        <div className="flex items-center gap-2">
          <h1 className="flex min-w-0 gap-2 font-semibold text-lg">
            <span className="shrink-0 text-muted">Case {of.number}</span>
            <Written text={of.title} />
          </h1>
          {can && (
            <Button
              variant="ghost"
              size="sm"
              icon={Pencil}
              aria-label="Rename the case"
              onClick={() => setDialog('title')}
            />
          )}
          <CaseBadges of={of} />
        </div>
        <p className="text-muted text-sm tabular-nums">
          Opened {formatMillis(of.createdAt)} · {plural(of.sessionCount, 'session')} ·{' '}
          {plural(of.pins.length, 'pinned step')}
        </p>
        <Refusal error={change.error} />
      </div>
      {can && (
        <>
          {of.sessions.some(({ lateRecords }) => lateRecords > 0) && (
            <Button icon={Check} onClick={() => change.mutate(closing)}>
              Accept new evidence
            </Button>
          )}
          <Button
            icon={of.hold ? LockOpen : Lock}
            onClick={() => (of.hold ? setDialog('release') : change.mutate({ hold: true }))}
          >
            {of.hold ? 'Release legal hold' : 'Place legal hold'}
          </Button>
          <Button onClick={() => change.mutate(isOpen ? closing : { status: 'open' })}>
            {isOpen ? 'Close case' : 'Reopen case'}
          </Button>
        </>
      )}
      {actions}
      {dialog === 'title' && <TitleDialog of={of} onClose={() => setDialog(undefined)} />}
      {dialog === 'release' && <ReleaseDialog of={of} onClose={() => setDialog(undefined)} />}
    </header>
  );
}
