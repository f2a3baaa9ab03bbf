import { type Case, WORK_LIMITS } from '@acs/model';
import { plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import { Check, Lock, LockOpen, Pencil } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { FIELD, INPUT } from '#ui/input.ts';
import { Refusal, Written } from '#ui/opinion.tsx';
import { CaseBadges } from './case-badges.tsx';
import { useCaseChange } from './queries.ts';

interface DialogProps {
  readonly of: Case;
  readonly onClose: () => void;
}

function TitleDialog({ of, onClose }: DialogProps): ReactNode {
  const [was] = useState(of.title);
  const [to, setTo] = useState(was);
  const change = useCaseChange(of);
  const isRefused = change.isError && of.title !== was;
  function save(event: SyntheticEvent): void {
    event.preventDefault();
    change.mutate({ title: { was: isRefused ? of.title : was, to } }, { onSuccess: onClose });
  }
  return (
    <Dialog open onClose={onClose} title="Rename the case">
      <form onSubmit={save} className="flex flex-col gap-3">
        <Refusal error={change.error} />
        {isRefused && <Written text={of.title} className="border-line-strong border-l-2 pl-2" />}
        <label className={FIELD}>
          Title
          <input
            data-autofocus
            required
            maxLength={WORK_LIMITS.title}
            value={to}
            onChange={({ target }) => setTo(target.value)}
            className={INPUT}
          />
        </label>
        <Button type="submit" variant="primary" className="self-end">
          {isRefused ? 'Save mine over theirs' : 'Save'}
        </Button>
      </form>
    </Dialog>
  );
}

function ReleaseDialog({ of, onClose }: DialogProps): ReactNode {
  const change = useCaseChange(of);
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={() => change.mutate({ hold: false }, { onSuccess: onClose })}>
        Release
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title="Release the legal hold?" footer={footer}>
      <p>If retention is on, its next run removes for good those sessions of this case that are past their age.</p>
      <Refusal error={change.error} />
    </Dialog>
  );
}

export function CaseHeader({ of, actions }: { readonly of: Case; readonly actions: ReactNode }): ReactNode {
  const can = useCan('work');
  const change = useCaseChange(of);
  const [dialog, setDialog] = useState<'title' | 'release'>();
  const isOpen = of.status === 'open';
  const seen = of.sessions.map(({ key, item }) => ({ key, recordCount: item?.recordCount ?? 0 }));
  return (
    <header className="flex min-h-14 shrink-0 flex-wrap items-center gap-2 border-b bg-panel px-4 py-1.5">
      <div className="min-w-0 flex-1">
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
            <Button icon={Check} onClick={() => change.mutate({ status: 'closed', seen })}>
              Accept new evidence
            </Button>
          )}
          <Button
            icon={of.hold ? LockOpen : Lock}
            onClick={() => (of.hold ? setDialog('release') : change.mutate({ hold: true }))}
          >
            {of.hold ? 'Release legal hold' : 'Place legal hold'}
          </Button>
          <Button onClick={() => change.mutate(isOpen ? { status: 'closed', seen } : { status: 'open' })}>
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
