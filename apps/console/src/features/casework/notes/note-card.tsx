import type { Note } from '@acs/model';
import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useDraft } from '#lib/use-draft.ts';
import { ApiError, api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Byline, OPINION, Refusal } from '#ui/opinion.tsx';
import { NoteChanges } from '../note-changes.tsx';
import { useWork } from '../work.ts';
import { NoteForm } from './note-form.tsx';
import { NoteHistory, VersionText } from './note-history.tsx';

/** A session or a case. */
export type Notebook = { readonly key: string } | { readonly tenant: string; readonly number: string };

export function NoteCard({ book, note }: { readonly book: Notebook; readonly note: Note }): ReactNode {
  const { id, versions } = note;
  const can = useCan('work');
  const editButton = useRef<HTMLButtonElement>(null);
  // How many versions there were when the form was opened. A draft remembers that of its own time.
  const [opened, setOpened] = useState<number>();
  const draft = useDraft<'text' | 'versions'>('note edit', id);
  const edit = useWork((json: { text: string | null; versions: number }) =>
    unwrap(api.notes[':id'].$put({ param: { id }, query: book, json })),
  );
  const [first, latest] = [versions[0], versions.at(-1)];
  if (!first || !latest) return null;
  const seen = Number(draft.fields.versions) || opened;
  const text = draft.fields.text ?? versions[(seen ?? 0) - 1]?.text ?? '';
  const beforeRemoval = latest.text === null ? versions.at(-2)?.text : null;
  const isRefused = edit.error instanceof ApiError && edit.error.status === 409;

  function leave(): void {
    setOpened(undefined);
    edit.reset();
    editButton.current?.focus();
  }
  const replace = (text: string | null): void => edit.mutate({ text, versions: versions.length }, { onSuccess: leave });
  return (
    <li className={`${OPINION} space-y-1`}>
      <div className="flex items-start justify-between">
        <Byline {...first} />
        {can && (
          <span className="-mt-0.5 -mr-1.5 flex">
            <Button
              ref={editButton}
              variant="ghost"
              size="sm"
              icon={Pencil}
              aria-label="Edit the note"
              onClick={() => setOpened(seen ?? versions.length)}
            />
            {latest.text !== null && (
              <Button
                variant="ghost"
                size="sm"
                icon={Trash2}
                aria-label="Remove the note"
                onClick={() => replace(null)}
              />
            )}
            {beforeRemoval && (
              <Button variant="ghost" size="sm" icon={Undo2} onClick={() => replace(beforeRemoval)}>
                Restore
              </Button>
            )}
          </span>
        )}
      </div>
      <NoteChanges note={note} />
      {(!can || seen !== versions.length) && <VersionText version={latest} />}
      {can && seen !== undefined ? (
        <NoteForm
          label="Your text"
          action={isRefused ? 'Save mine over theirs' : 'Save'}
          text={text}
          takesFocus={opened !== undefined}
          onChange={(text) => draft.update({ text, versions: `${seen}` })}
          onSave={() =>
            draft.until(edit.mutateAsync({ text, versions: isRefused ? versions.length : seen }, { onSuccess: leave }))
          }
          onCancel={() => {
            draft.discard();
            leave();
          }}
          isBusy={edit.isPending}
          error={edit.error}
        />
      ) : (
        <Refusal error={edit.error} />
      )}
      <NoteHistory book={book} note={note} />
    </li>
  );
}
