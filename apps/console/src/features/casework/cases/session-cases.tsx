import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Briefcase, Pin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useCan } from '#shared/me.ts';
import { useSelection } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { triageQuery } from '../work-queries.ts';
import { paramsOf } from './queries.ts';

const AddToCaseDialog = onDemand(null, async () => (await import('./add-dialog.tsx')).AddToCaseDialog);

export function SessionCases({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const tenant = useQuery(sessionQuery(sessionKey)).data?.item.tenant;
  const cases = useQuery(triageQuery(sessionKey)).data?.cases ?? [];
  const can = useCan('work');
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useShortcuts('Triage', can ? [{ keys: ['b'], label: 'Add the session to a case', run: () => setOpen(true) }] : []);
  if (tenant === undefined) return null;
  return (
    <>
      {cases.length > 0 && (
        <span className="flex max-w-48 flex-wrap gap-x-2 text-sm">
          {cases.map((number) => (
            <Link
              key={number}
              to="/cases/$tenant/$number"
              params={paramsOf({ tenant, number })}
              className="link whitespace-nowrap"
            >
              Case {number}
            </Link>
          ))}
        </span>
      )}
      {can && (
        <Button icon={Briefcase} onClick={() => setOpen(true)}>
          Add to case
        </Button>
      )}
      {open && <AddToCaseDialog tenant={tenant} what={{ add: [sessionKey] }} onClose={close} onDone={close} />}
    </>
  );
}

export function PinButton({ sessionKey: pageKey }: { readonly sessionKey: string }): ReactNode {
  const tenant = useQuery(sessionQuery(pageKey)).data?.item.tenant;
  const { stepId, sessionKey } = useSelection();
  const can = useCan('work');
  const [open, setOpen] = useState(false);
  const [done, setDone] = useState<{ stepId: string; summary: string }>();
  useShortcuts('Triage', can ? [{ keys: ['i'], label: 'Pin the step to a case', run: () => setOpen(true) }] : []);
  if (!can || tenant === undefined || stepId === null) return null;
  return (
    <>
      <Button variant="ghost" size="sm" icon={Pin} title="Pin this step to a case (i)" onClick={() => setOpen(true)}>
        <span aria-live="polite">{done?.stepId === stepId ? done.summary.replace(/\.$/, '') : 'Pin'}</span>
      </Button>
      {open && (
        <AddToCaseDialog
          tenant={tenant}
          what={{ pin: { sessionKey, stepId } }}
          onClose={() => setOpen(false)}
          onDone={(summary) => {
            setOpen(false);
            setDone({ stepId, summary });
          }}
        />
      )}
    </>
  );
}
