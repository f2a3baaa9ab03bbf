import { randomUUID } from 'node:crypto';
import type { Actor, CaseAddress, Note } from '@acs/model';
import type { WorkAddress, WorkStore } from '@acs/store';
import { updateWork } from '../../engine/work/update-work.ts';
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
const kindOf = (book: Notebook): string => ('key' in book ? `note/session/${book.key}` : `note/case/${book.number}`);
const addressOf = (book: Notebook, id: string): WorkAddress => ({ tenant: book.tenant, kind: kindOf(book), id });

export const writtenAt = ({ versions }: Note): number => versions[0]?.at ?? 0;

export const createNotes = (store: WorkStore, now: () => number): Notes => ({
  list: async (book) =>
    (await store.listWork([book.tenant], kindOf(book)))
      .map(({ value }): Note => noteSchema.parse(value))
      .sort((a, b) => writtenAt(a) - writtenAt(b)),

  async add(book, stepId, text, by) {
    const sessionKey = 'key' in book ? book.key : null;
    const note: Note = { id: randomUUID(), sessionKey, stepId, versions: [{ at: now(), by, text }] };
    await store.putWork(addressOf(book, note.id), note, null, []);
    return note;
  },

  edit: (book, id, { text, versions }, by) =>
    updateWork<Note>(
      store,
      addressOf(book, id),
      { parse: (value) => noteSchema.parse(found(value, 'note')), marks: () => [] },
      (note) => {
        if (note.versions.at(-1)?.text === text) return note;
        if (note.versions.length !== versions) throw new ApiError('conflict', 'Someone changed this note meanwhile.');
        return { ...note, versions: [...note.versions, { at: now(), by, text }] };
      },
    ),
});
