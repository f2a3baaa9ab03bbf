import type { MuteMark } from '@acs/model';
import { formatMillis } from '@acs/view';
import type { ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { OPINION, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { EndMute } from './end-mute.tsx';

export function MuteNote({ mute, isBrief }: { readonly mute: MuteMark; readonly isBrief?: boolean }): ReactNode {
  const mayMute = useCan('mute');
  return (
    <div className={`${OPINION} mt-1 text-sm`}>
      <Written text={mute.reason} className={isBrief ? 'line-clamp-3!' : undefined} />
      <p className="text-muted">
        Muted by <Untrusted value={mute.author.name} /> until {formatMillis(mute.endsAt)}.{' '}
        {mayMute && <EndMute key={mute.id} id={mute.id} />}
      </p>
    </div>
  );
}
