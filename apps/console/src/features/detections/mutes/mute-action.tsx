import { BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FindingAt } from '#shared/finding-actions.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';

const MuteDialog = onDemand(null, async () => (await import('./mute-dialog.tsx')).MuteDialog);
const MuteNote = onDemand('the mute', async () => (await import('./mute-note.tsx')).MuteNote);

/** Beside a finding: its mute, or the way to one. */
export function MuteAction({ sessionKey, finding, isBrief }: FindingAt): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [isSaved, setSaved] = useState(false);
  const [mayMute, isAdmin] = [useCan('mute'), useCan('admin')];
  const { mute, severity } = finding;
  if (mute && isSaved) setSaved(false);
  if (mute) return <MuteNote mute={mute} isBrief={isBrief} />;
  if (!mayMute || (severity === 'critical' && !isAdmin)) return null;
  return (
    <>
      <Button variant="ghost" size="sm" icon={BellOff} className="-ml-1.5 text-muted" onClick={() => setOpen(true)}>
        Mute…
      </Button>
      <p role="status" className="text-muted text-sm">
        {isSaved && 'The mute is saved, and marks what it covers in a moment.'}
      </p>
      {isOpen && (
        <MuteDialog
          sessionKey={sessionKey}
          finding={finding}
          onSaved={() => setSaved(true)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
