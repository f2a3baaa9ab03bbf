import { type QueueItem, type Seen, WORK_LIMITS } from '@acs/model';
import { formatCount } from '@acs/text';
import { Briefcase, ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AddToCaseDialog } from '#features/casework/cases/add-dialog.tsx';
import { TriageDialog } from '#features/casework/triage/triage-dialog.tsx';
import type { PickedProps } from '#features/queue/picked.ts';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { Button } from '#ui/button.tsx';

/** Acts on the selected sessions, or by key on the active row while none is selected. */
export function QueueWork({ picked: { sessions, unloaded, active, clear }, revision }: PickedProps): ReactNode {
  const [dialog, setDialog] = useState<{ kind: 'triage' | 'case'; of: readonly (QueueItem & Seen)[] }>();
  const [summary, setSummary] = useState('');
  const isTooMany = sessions.length > WORK_LIMITS.bulk;
  function open(kind: 'triage' | 'case'): void {
    const of = sessions.length > 0 ? sessions : [active].flatMap((each) => each ?? []);
    // What a subagent received after the list was read has had no row in it, so a closing must not cover that.
    if (!isTooMany && of.length > 0) setDialog({ kind, of: of.map((each) => ({ ...each, subagents: { revision } })) });
  }
  useShortcuts('Triage', [
    { keys: ['t'], label: 'Set the status or the owner', run: () => open('triage') },
    { keys: ['b'], label: 'Add to a case', run: () => open('case') },
  ]);
  const ending = {
    onClose: () => setDialog(undefined),
    onDone(text: string) {
      setDialog(undefined);
      setSummary(text);
      clear();
    },
  };

  return (
    <>
      <div
        className={
          sessions.length > 0
            ? 'absolute top-0 right-0 left-9 z-15 flex h-8 items-center gap-2 bg-panel text-sm'
            : 'pointer-events-none absolute top-1.5 left-52 z-15 text-focus text-sm'
        }
      >
        <span role="status" className="font-medium">
          {sessions.length > 0 ? `${formatCount(sessions.length)} selected` : summary}
          {sessions.length > 0 &&
            unloaded > 0 &&
            ` of ${formatCount(sessions.length + unloaded)}: only the loaded rows`}
          {isTooMany && `. At most ${WORK_LIMITS.bulk} can be changed at once.`}
        </span>
        {sessions.length > 0 && (
          <>
            <Button size="sm" icon={ListChecks} disabled={isTooMany} onClick={() => open('triage')}>
              Triage
            </Button>
            <Button size="sm" icon={Briefcase} disabled={isTooMany} onClick={() => open('case')}>
              Add to case
            </Button>
            <Button size="sm" variant="ghost" onClick={clear}>
              Clear
            </Button>
          </>
        )}
      </div>
      {dialog?.kind === 'triage' && <TriageDialog sessions={dialog.of} {...ending} />}
      {dialog?.kind === 'case' && (
        <AddToCaseDialog
          tenant={dialog.of[0]?.tenant ?? ''}
          what={{ add: dialog.of.map(({ key }) => key) }}
          {...ending}
        />
      )}
    </>
  );
}
