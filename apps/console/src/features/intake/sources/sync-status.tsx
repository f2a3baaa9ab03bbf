import { plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Source, sourcesQuery } from './queries.ts';
import { spanText } from './words.ts';

/** Worst first. */
const TROUBLE = [
  ['failing', 'failing', 'text-deny'],
  ['behind', 'behind', 'text-ask'],
  ['incomplete', 'with gaps', 'text-ask'],
] as const;

const RECENT_MS = 3_600_000;

function summary(sources: readonly Source[], now: number): { text: string; tone?: string } {
  const all = plural(sources.length, 'source');
  const count = (state: Source['state']): number => sources.filter((each) => each.state === state).length;
  for (const [state, words, tone] of TROUBLE)
    if (count(state) > 0) return { text: `${sources.length > 1 ? `${count(state)} of ` : ''}${all} ${words}`, tone };
  if (count('synced') < sources.length) return { text: `${all}, catching up` };
  const oldest = sources.reduce((first, { syncedAt }) => Math.min(first, syncedAt ?? now), now);
  const hasRejected = sources.some(({ rejections: [latest] }) => latest && now - latest.at < RECENT_MS);
  return { text: `${all}, synced ${spanText(now - oldest)} ago${hasRejected ? ', some input rejected' : ''}` };
}

/** For the header. It speaks for the source that is worst off. */
export function SyncStatus(): ReactNode {
  const { data, isError } = useQuery(sourcesQuery);
  if (!data?.sources.length) return null;
  const { text, tone } = isError
    ? { text: 'State of the sources unknown', tone: 'text-ask' }
    : summary(data.sources, data.now);
  return (
    <Link
      to="/sources"
      className={clsx(
        'flex items-center gap-1.5 whitespace-nowrap text-sm tabular-nums hover:underline',
        tone ? [tone, 'font-medium'] : 'text-muted max-md:hidden',
      )}
    >
      {tone && <TriangleAlert aria-hidden size={13} />}
      {text}
    </Link>
  );
}
