import { formatCount, plural } from '@acs/text';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { MessageSquareText } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { OpeningContext } from '#shared/selection.ts';
import { NotLoaded } from '#ui/states.tsx';

const notedSteps = (key: string) =>
  queryOptions({
    // As all queries about work begin, so that anyone's new note refetches it.
    queryKey: ['live', 'work', 'noted-steps', key],
    queryFn: () => unwrap(api.sessions[':key']['noted-steps'].$get({ param: { key: encodeURIComponent(key) } })),
    // Every card that scrolls into sight asks.
    refetchOnMount: ({ state }) => state.isInvalidated,
    retryOnMount: false,
    gcTime: 0,
  });

/** Without it, marks that did not load would read as steps with no notes. */
export function NoteMarksFailure(): ReactNode {
  const { error, refetch } = useQuery(notedSteps(use(OpeningContext).sessionKey));
  return error && <NotLoaded what="the marks of steps with notes" error={error} onRetry={refetch} />;
}

/** The number of notes on `steps` steps, from a position in the family's causal order. */
export function useNoteCount(position: number, steps = 1): number {
  const { sessionKey: key } = use(OpeningContext);
  const { data = 0 } = useQuery({
    ...notedSteps(key),
    select: (noted) =>
      noted.steps.reduce(
        (sum, each) => (each.position >= position && each.position < position + steps ? sum + each.notes : sum),
        0,
      ),
  });
  return data;
}

/** For the end of a control's name. */
export const notesText = (count: number): string => (count > 0 ? `, ${plural(count, 'note')}` : '');

/** Dashed, as is all that people wrote. */
export function NoteMark({ count, className }: { readonly count: number; readonly className?: string }): ReactNode {
  if (count === 0) return null;
  return (
    <span
      role="img"
      aria-label={plural(count, 'note')}
      title={`${plural(count, 'note')}, in the inspector's Notes tab`}
      className={clsx(
        'flex h-4 shrink-0 items-center gap-0.5 rounded border border-focus border-dashed bg-panel px-1 font-sans text-[10px] text-focus',
        className,
      )}
    >
      <MessageSquareText aria-hidden size={10} />
      {formatCount(count)}
    </span>
  );
}
