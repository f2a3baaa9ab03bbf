import { plural } from '@acs/text';
import { lossEffect, tombstoneText } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { BellDot, ChevronDown, Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useCan } from '#shared/me.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { StatusCell } from '#ui/opinion.tsx';
import { NotLoaded } from '#ui/states.tsx';
import { removalQuery, triageQuery } from '../work-queries.ts';

const TriageDialog = onDemand(null, async () => (await import('./triage-dialog.tsx')).TriageDialog);

interface SessionProps {
  readonly sessionKey: string;
}

export function TriageButton({ sessionKey }: SessionProps): ReactNode {
  const overview = useQuery(sessionQuery(sessionKey)).data;
  const { data: triage, error, refetch } = useQuery(triageQuery(sessionKey));
  const can = useCan('work');
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useShortcuts('Triage', can ? [{ keys: ['t'], label: 'Set the status or the owner', run: () => setOpen(true) }] : []);
  if (!triage || !overview) return error && <Button onClick={() => refetch()}>Status not loaded. Try again</Button>;
  if (!can) return <StatusCell triage={triage} />;
  return (
    <>
      <Button className="max-w-64" title="Triage (t)" onClick={() => setOpen(true)}>
        <span className="text-muted">Triage: </span>
        <StatusCell inline triage={{ ...triage, cases: [] }} />
        <ChevronDown aria-hidden size={14} className="shrink-0 text-muted" />
      </Button>
      {open && (
        <TriageDialog
          sessions={[{ ...overview.item, subagents: overview.subagents, triage }]}
          onClose={close}
          onDone={close}
        />
      )}
    </>
  );
}

const BANNER = 'flex shrink-0 items-center gap-2 border-b bg-ask/10 px-4 py-1.5';

export function TriageBanners({ sessionKey }: SessionProps): ReactNode {
  const triage = useQuery(triageQuery(sessionKey)).data;
  const { data, error, refetch } = useQuery(removalQuery(sessionKey));
  const { removed, inSubagents } = data ?? {};
  const isReopened = triage?.flags.includes('reopened');
  return (
    <div role="status">
      {triage && (triage.lateRecords > 0 || isReopened) && (
        <p className={BANNER}>
          <BellDot aria-hidden size={14} className="shrink-0 text-ask" />
          <span>
            {triage.lateRecords > 0 && `${plural(triage.lateRecords, 'record')} came after this session was closed. `}
            {isReopened && 'A new or worse finding reopened it; the history in the Notes tab names it.'}
            {triage.status === 'closed' && 'No finding is new or worse. Save its triage again to accept this.'}
          </span>
        </p>
      )}
      {error && removed === undefined && (
        <div className={BANNER}>
          <NotLoaded what="whether retention removed part of this session" error={error} onRetry={refetch} />
        </div>
      )}
      {removed && (
        <p className={BANNER}>
          <Eraser aria-hidden size={14} className="shrink-0 text-ask" />
          {removed.runtime ? 'Part of this session is gone.' : 'This page holds only what came later.'}{' '}
          {tombstoneText(removed)}
        </p>
      )}
      {inSubagents && (
        <p className={BANNER}>
          <Eraser aria-hidden size={14} className="shrink-0 text-ask" />
          Retention removed {plural(inSubagents.records, 'runtime record')} of its subagents. {lossEffect(inSubagents)}
        </p>
      )}
    </div>
  );
}
