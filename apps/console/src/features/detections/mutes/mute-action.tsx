import { formatMillis } from '@acs/view';
import { BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FindingAt } from '#shared/finding-actions.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { OPINION, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

const MuteDialog = onDemand(null, async () => (await import('./mute-dialog.tsx')).MuteDialog);
const EndMute = onDemand(null, async () => (await import('./end-mute.tsx')).EndMute);

/** Beside a finding: its mute, or the way to one. */
export function MuteAction({ sessionKey, finding }: FindingAt): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [mayMute, isAdmin] = [useCan('mute'), useCan('admin')];
  const { mute, severity } = finding;
  if (mute) {
    return (
      <div className={`${OPINION} mt-1 text-sm`}>
        <Written text={mute.reason} />
        <p className="text-muted">
          Muted by <Untrusted value={mute.author.name} /> until {formatMillis(mute.endsAt)}.{' '}
          {mayMute && <EndMute id={mute.id} />}
        </p>
      </div>
    );
  }
  if (!mayMute || (severity === 'critical' && !isAdmin)) return null;
  return (
    <>
      <Button variant="ghost" size="sm" icon={BellOff} className="-ml-1.5 text-muted" onClick={() => setOpen(true)}>
        Mute…
      </Button>
      {isOpen && <MuteDialog sessionKey={sessionKey} finding={finding} onClose={() => setOpen(false)} />}
    </>
  );
}
