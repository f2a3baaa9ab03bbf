import { randomUUID } from 'node:crypto';
import type { Actor, CaseAddress, Note } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { collection, type Kind } from '../../engine/work/collection.ts';
import { ApiError, found } from '../../platform/errors.ts';
import { noteSchema } from './schemas.ts';

/** A session, with its steps, or a case. The caller has checked that it may be seen. */
export type Notebook = { readonly tenant: string; readonly key: string } | CaseAddress;

export interface Notes {
  /** Oldest first, removed ones too. */
  list(book: Notebook): Promise<Note[]>;
  add(book: Notebook, stepId: string | null, text: string, by: Actor): Promise<Note>;
  /** `null` removes it. `versions` is how many the editor saw; if there are more, nothing is changed. */
  edit(book: Notebook, id: string, edit: { text: string | null; versions: number }, by: Actor): Promise<Note>;
}

/** Each notebook is a kind of its own, so reading one lists no other. */
const notesIn = (book: Notebook): Kind<Note> => ({
  name: 'key' in book ? `note/session/${book.key}` : `note/case/${book.number}`,
  schema: noteSchema,
  marks: () => [],
});

export const writtenAt = ({ versions }: Note): number => versions[0]?.at ?? 0;

export const createNotes = (store: WorkStore, now: () => number): Notes => ({
  list: async (book) =>
    (await collection(store, notesIn(book)).list([book.tenant]))
      .map(({ value }) => value)
      .sort((a, b) => writtenAt(a) - writtenAt(b)),

  async add(book, stepId, text, by) {
    const sessionKey = 'key' in book ? book.key : null;
    const note: Note = { id: randomUUID(), sessionKey, stepId, versions: [{ at: now(), by, text }] };
    await collection(store, notesIn(book)).put({ tenant: book.tenant, id: note.id }, note, null);
    return note;
  },

  edit: (book, id, { text, versions }, by) =>
    collection(store, notesIn(book)).update(
      { tenant: book.tenant, id },
      () => found<Note>(null, 'note'),
      (note) => {
        if (note.versions.at(-1)?.text === text) return note;
        if (note.versions.length !== versions) throw new ApiError('conflict', 'Someone changed this note meanwhile.');
        return { ...note, versions: [...note.versions, { at: now(), by, text }] };
      },
    ),
});
