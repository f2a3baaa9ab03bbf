import { VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import type { Silence } from './queries.ts';
import { spanText, timeText } from './words.ts';

interface SilenceProps {
  readonly silence: Silence | undefined;
}

export function SilentBadge({ silence }: SilenceProps): ReactNode {
  if (!silence?.silentSince) return null;
  return (
    <Badge tone="deny" icon={VolumeX}>
      Silent
    </Badge>
  );
}

/** For a source or an ingest token with `silentFor`. */
export function SilenceNote({ silence }: SilenceProps): ReactNode {
  if (silence === undefined) return null;
  const { silentForMs, heardAt, silentSince } = silence;
  const last = heardAt === null ? 'None has come since the watch began.' : `The last came at ${timeText(heardAt)}.`;
  if (silentSince === null)
    return (
      <p className="text-muted text-sm tabular-nums">
        Raises an alert after {spanText(silentForMs)} without a record. {last}
      </p>
    );
  return (
    <p className="tabular-nums">
      <span className="font-medium text-deny">No record for over {spanText(silentForMs)}.</span> {last} An alert was
      raised at {timeText(silentSince)}.
    </p>
  );
}
