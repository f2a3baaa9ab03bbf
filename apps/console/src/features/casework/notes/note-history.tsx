import type { Note, NoteVersion } from '@acs/model';
import { plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { Byline, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { Erase } from '../erase.tsx';
import type { Notebook } from './note-card.tsx';

export function VersionText({ version: { text, erased } }: { readonly version: NoteVersion }): ReactNode {
  if (text !== null) return <Written text={text} />;
  if (!erased) return <p className="text-muted italic">Removed</p>;
  return (
    <p className="text-muted italic">
      Erased by <Untrusted value={erased.by.name} /> on {formatMillis(erased.at)}
    </p>
  );
}

export function NoteHistory({
  book,
  note: { id, versions },
}: {
  readonly book: Notebook;
  readonly note: Note;
}): ReactNode {
  const earlier = versions.slice(0, -1);
  if (earlier.length === 0) return null;

  return (
    <details className="text-sm">
      <summary className="text-muted">{plural(earlier.length, 'earlier version')}</summary>
      {earlier.map((version, index) => (
        <div key={index} className="mt-1.5 border-line-strong border-l-2 pl-2">
          <Byline {...version} />
          <VersionText version={version} />
        </div>
      ))}
      <Erase
        what="earlier versions"
        isOffered={earlier.some(({ text }) => text !== null)}
        version={versions.length}
        erase={(seen) =>
          unwrap(api.notes[':id'].history.$delete({ param: { id }, query: { ...book, versions: `${seen}` } }))
        }
      >
        {versions.at(-1)?.text !== null && (
          <p>The note's present text stays. To erase that too, remove the note first.</p>
        )}
      </Erase>
    </details>
  );
}
