import type { Note } from '@acs/model';
import { noteChanges } from '@acs/view';
import type { ReactNode } from 'react';
import { SentenceView } from '#ui/untrusted.tsx';

/** The line under a note's author that says who has edited or removed it. */
export function NoteChanges({ note }: { readonly note: Note }): ReactNode {
  const changes = noteChanges(note);
  return (
    changes.length > 0 && (
      <span className="block text-muted text-sm first-letter:uppercase">
        <SentenceView sentence={changes} />
      </span>
    )
  );
}
