import { formatCount, formatDuration, formatTime, plural } from '@acs/text';
import type { StepList } from '@acs/view';
import { ShieldAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TRACK_LOOKS } from './tracks.ts';

export function Legend({ list }: { readonly list: StepList }): ReactNode {
  const { skew, bypassed, untimed, strays, tracks } = list.overview;
  return (
    <div className="shrink-0 space-y-1 border-t bg-panel px-3 py-2 text-muted text-sm">
      {skew.steps > 0 && (
        <p className="flex gap-1.5 text-ask">
          <TriangleAlert aria-hidden size={13} className="mt-0.5 shrink-0" />
          Clock skew on {plural(skew.steps, 'step')}: the Guardian starts up to {formatDuration(Math.abs(skew.worstMs))}{' '}
          {skew.worstMs < 0 ? 'before the agent asks' : 'after the agent stops waiting'}. Times are shown as recorded.
        </p>
      )}
      {strays > 0 && (
        <p className="flex gap-1.5 text-ask">
          <TriangleAlert aria-hidden size={13} className="mt-0.5 shrink-0" />
          {plural(strays, 'step has', 'steps have')} a time far from the rest, which is written out and not drawn.
        </p>
      )}
      <p className="flex flex-wrap items-center gap-x-4">
        {tracks.map(({ track }) => (
          <span key={track} className="flex items-center gap-1.5">
            <span className={`w-4 rounded-xs ${TRACK_LOOKS[track].bar}`} />
            {TRACK_LOOKS[track].label}
          </span>
        ))}
        <span className="flex items-center gap-1.5">
          <span className="h-3.5 w-0.5 bg-failure" />
          Timeout
        </span>
        {bypassed > 0 && (
          <span className="flex items-center gap-1.5 text-deny">
            <ShieldAlert aria-hidden size={13} />
            {formatCount(bypassed)} ran without the Guardian
          </span>
        )}
        {untimed > 0 && <span>{plural(untimed, 'step')} with no time</span>}
        {list.originUnixNano !== null && (
          <span className="ml-auto tabular-nums">0 is {formatTime(list.originUnixNano, { precision: 'ms' })}</span>
        )}
      </p>
    </div>
  );
}
