import type { Note, NoteVersion } from '@acs/model';
import { plural } from '@acs/text';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { ApiError, api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Byline, OPINION, Refusal, Written } from '#ui/opinion.tsx';
import { useWork } from '../work.ts';
import { NoteForm } from './note-form.tsx';

/** A session or a case. */
export type Notebook = { readonly key: string } | { readonly tenant: string; readonly number: string };

function Text({ version: { text } }: { readonly version: NoteVersion }): ReactNode {
  return text === null ? <p className="text-muted italic">Removed</p> : <Written text={text} />;
}

export function NoteCard({ book, note }: { readonly book: Notebook; readonly note: Note }): ReactNode {
  const { id, versions } = note;
  const can = useCan('work');
  const editButton = useRef<HTMLButtonElement>(null);
  const [draft, setDraft] = useState<{ text: string; versions: number }>();
  const edit = useWork((json: { text: string | null; versions: number }) =>
    unwrap(api.notes[':id'].$put({ param: { id }, query: book, json })),
  );
  const latest = versions.at(-1);
  if (!latest) return null;
  const isRefused = edit.error instanceof ApiError && edit.error.status === 409;

  function leave(): void {
    setDraft(undefined);
    edit.reset();
    editButton.current?.focus();
  }
  return (
    <li className={`${OPINION} space-y-1`}>
      <div className="flex items-start justify-between">
        <Byline {...latest} />
        {can && (
          <span className="-mt-0.5 -mr-1.5 flex">
            <Button
              ref={editButton}
              variant="ghost"
              size="sm"
              icon={Pencil}
              aria-label="Edit the note"
              onClick={() => setDraft(draft ?? { text: latest.text ?? '', versions: versions.length })}
            />
            {latest.text !== null && (
              <Button
                variant="ghost"
                size="sm"
                icon={Trash2}
                aria-label="Remove the note"
                onClick={() => edit.mutate({ text: null, versions: versions.length }, { onSuccess: leave })}
              />
            )}
          </span>
        )}
      </div>
      {(!draft || draft.versions !== versions.length) && <Text version={latest} />}
      {draft ? (
        <NoteForm
          label="Your text"
          action={isRefused ? 'Save mine over theirs' : 'Save'}
          text={draft.text}
          onChange={(text) => setDraft({ ...draft, text })}
          onSave={() => edit.mutate(isRefused ? { ...draft, versions: versions.length } : draft, { onSuccess: leave })}
          onCancel={leave}
          isBusy={edit.isPending}
          error={edit.error}
        />
      ) : (
        <Refusal error={edit.error} />
      )}
      {versions.length > 1 && (
        <details className="text-sm">
          <summary className="text-muted">{plural(versions.length - 1, 'earlier version')}</summary>
          {versions.slice(0, -1).map((version, index) => (
            <div key={index} className="mt-1.5 border-line-strong border-l-2 pl-2">
              <Byline {...version} />
              <Text version={version} />
            </div>
          ))}
        </details>
      )}
    </li>
  );
}
