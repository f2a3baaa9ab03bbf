import { plural } from '@acs/text';
import { tombstoneText } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { BellDot, ChevronDown, Eraser } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Paged } from '#shared/paged.tsx';
import { sessionQuery } from '#shared/session-query.ts';
import { Button } from '#ui/button.tsx';
import { HistoryItem, StatusCell } from '#ui/opinion.tsx';
import { WORK } from '../work.ts';
import { removalQuery, triageQuery } from '../work-queries.ts';

const TriageDialog = lazy(async () => ({ default: (await import('./triage-dialog.tsx')).TriageDialog }));

interface SessionProps {
  readonly sessionKey: string;
}

export function TriageButton({ sessionKey }: SessionProps): ReactNode {
  const item = useQuery(sessionQuery(sessionKey)).data?.item;
  const { data: triage, error, refetch } = useQuery(triageQuery(sessionKey));
  const can = useCan('work');
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useShortcuts('Triage', can ? [{ keys: ['t'], label: 'Set the status or the owner', run: () => setOpen(true) }] : []);
  if (!triage || !item) return error && <Button onClick={() => refetch()}>Status not loaded. Try again</Button>;
  if (!can) return <StatusCell triage={triage} />;
  return (
    <>
      <Button className="max-w-64" title="Triage (t)" onClick={() => setOpen(true)}>
        <span className="text-muted">Triage: </span>
        <StatusCell inline triage={{ ...triage, cases: [] }} />
        <ChevronDown aria-hidden size={14} className="shrink-0 text-muted" />
      </Button>
      {open && (
        <Suspense>
          <TriageDialog
            sessions={[{ ...item, triage }]}
            closingNote={triage.closingNote}
            onClose={close}
            onDone={close}
          />
        </Suspense>
      )}
    </>
  );
}

const BANNER = 'flex shrink-0 items-center gap-2 border-b bg-ask/10 px-4 py-1.5';

export function TriageBanners({ sessionKey }: SessionProps): ReactNode {
  const triage = useQuery(triageQuery(sessionKey)).data;
  const removed = useQuery(removalQuery(sessionKey)).data;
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
      {removed && (
        <p className={BANNER}>
          <Eraser aria-hidden size={14} className="shrink-0 text-ask" />
          This page holds only what came later. {tombstoneText(removed)}
        </p>
      )}
    </div>
  );
}

export function TriageHistory({ sessionKey }: SessionProps): ReactNode {
  const history = api.sessions[':key'].history;
  return (
    <Paged
      what="history entries"
      source={{
        queryKey: [...WORK, 'history', sessionKey],
        pageSize: 20,
        fetch: ({ offset, limit }) =>
          unwrap(
            history.$get({
              param: { key: encodeURIComponent(sessionKey) },
              query: { offset: `${offset}`, limit: `${limit}` },
            }),
          ),
      }}
    >
      {({ items }, offset) =>
        items.length === 0 ? (
          <p className="text-muted">Nobody has triaged this session.</p>
        ) : (
          <ol aria-label="Triage history" className="divide-y">
            {items.map((entry, index) => (
              <HistoryItem key={offset + index} entry={entry} />
            ))}
          </ol>
        )
      }
    </Paged>
  );
}
