import type { ReactNode } from 'react';
import { useDraft } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { useCan } from '#shared/me.ts';
import { Paged } from '#shared/paged.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { useWork, WORK } from '../work.ts';
import type { Notebook } from './note-card.tsx';
import { NoteForm } from './note-form.tsx';

// The form is not loaded later too: letters typed before it came would be taken as the page's keys.
const NoteCard = onDemand(null, async () => (await import('./note-card.tsx')).NoteCard);

interface NotesProps {
  readonly book: Notebook;
  readonly step?: string;
  readonly subject: 'step' | 'session' | 'subagent' | 'case';
}

export function Notes({ book, step, subject }: NotesProps): ReactNode {
  const can = useCan('work');
  const name = JSON.stringify([book, step]);
  const draft = useDraft<'text'>('note', book, step);
  const { text = '' } = draft.fields;
  const add = useWork(() => {
    const saving = unwrap(api.notes.$post({ query: book, json: { text, step } }));
    draft.until(saving);
    return saving;
  });

  return (
    <section aria-label={`Notes on this ${subject}`} data-notes={subject} className="space-y-2">
      <SectionHeading as={subject === 'case' ? 'h2' : 'h3'} note="opinion, not evidence">
        Notes on this {subject}
      </SectionHeading>
      {can && (
        <NoteForm
          label={`Write a note on this ${subject}`}
          action="Add note"
          text={text}
          onChange={(text) => (text ? draft.update({ text }) : draft.discard())}
          onSave={() => add.mutate(undefined)}
          isBusy={add.isPending}
          error={add.error}
        />
      )}
      <Paged
        what="notes"
        source={{
          queryKey: [...WORK, 'notes', name],
          pageSize: 50,
          fetch: (range) => unwrap(api.notes.$get({ query: { ...book, step, ...rangeQuery(range) } })),
        }}
      >
        {({ items }) =>
          items.length === 0 ? (
            !can && <p className="text-muted">None.</p>
          ) : (
            <ul className="space-y-2">
              {items.map((note) => (
                <NoteCard key={note.id} book={book} note={note} />
              ))}
            </ul>
          )
        }
      </Paged>
    </section>
  );
}
