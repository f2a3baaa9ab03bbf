import { type ReactNode, useReducer } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Paged } from '#shared/paged.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { useWork, WORK } from '../work.ts';
import { type Notebook, NoteCard } from './note-card.tsx';
import { NoteForm } from './note-form.tsx';

/** Unsent text outlives its form, so that looking at another step or tab loses none. */
const drafts = new Map<string, string>();

interface NotesProps {
  readonly book: Notebook;
  readonly step?: string;
  readonly subject: 'step' | 'session' | 'case';
}

export function Notes({ book, step, subject }: NotesProps): ReactNode {
  const can = useCan('work');
  const name = JSON.stringify([book, step]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const text = drafts.get(name) ?? '';
  function setText(next: string): void {
    drafts.set(name, next);
    redraw();
  }
  const add = useWork(async () => {
    await unwrap(api.notes.$post({ query: book, json: { text, step } }));
    if (drafts.get(name) === text) setText('');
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
          onChange={setText}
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
          fetch: ({ offset, limit }) =>
            unwrap(api.notes.$get({ query: { ...book, step, offset: `${offset}`, limit: `${limit}` } })),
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
