import { randomUUID } from 'node:crypto';
import type { Actor, CaseAddress, Note } from '@acs/model';
import { type RetentionStore, type Scrubbed, SERVING_REWRITE_BYTES, type WorkStore } from '@acs/store';
import pLimit from 'p-limit';
import { collection, type Kind } from '../../engine/work/collection.ts';
import { ApiError, found } from '../../platform/errors.ts';
import { eraseClosingNotes } from './closing-notes.ts';
import { noteSchema } from './schemas.ts';

/** A session, with its steps, or a case. The caller has checked that it may be seen. */
export type Notebook = { readonly tenant: string; readonly key: string } | CaseAddress;

export interface Notes {
  /** Oldest first, removed ones too. */
  list(book: Notebook): Promise<Note[]>;
  /** The same by key, of those sessions that have any. A family may have thousands of members, nearly all without. */
  listEach(tenant: string, keys: readonly string[]): Promise<Map<string, Note[]>>;
  add(book: Notebook, stepId: string | null, text: string, by: Actor): Promise<Note>;
  /** `null` removes it. `versions` is how many the editor saw; if there are more, nothing is changed. */
  edit(book: Notebook, id: string, edit: { text: string | null; versions: number }, by: Actor): Promise<Note>;
  /** Destroys every text but the one that stands. Who wrote each, and when, is kept. `versions` is as for `edit`. */
  eraseHistory(book: Notebook, id: string, versions: number, by: Actor): Promise<{ note: Note; erased: number }>;
  /** The same for the closing notes in a session's triage history. Gives their number. */
  eraseClosingNotes(session: { tenant: string; key: string }, statusVersion: number, by: Actor): Promise<number>;
  /** Clears erased texts out of the store's files. */
  scrub(): Promise<Scrubbed>;
}

const NOTEBOOKS_AT_ONCE = 8;

/** Each notebook is a kind of its own, so reading one lists no other. */
const notesIn = (book: Notebook): Kind<Note> => ({
  name: 'key' in book ? `note/session/${book.key}` : `note/case/${book.number}`,
  schema: noteSchema,
  marks: () => [],
});

export const writtenAt = ({ versions }: Note): number => versions[0]?.at ?? 0;

function refuseIfChanged(note: Note, versions: number): void {
  if (note.versions.length !== versions) throw new ApiError('conflict', 'Someone changed this note meanwhile.');
}

const list = async (store: WorkStore, book: Notebook): Promise<Note[]> =>
  (await collection(store, notesIn(book)).list([book.tenant]))
    .map(({ value }) => value)
    .sort((a, b) => writtenAt(a) - writtenAt(b));

export const createNotes = (store: WorkStore & Pick<RetentionStore, 'scrub'>, now: () => number): Notes => ({
  list: (book) => list(store, book),

  async listEach(tenant, keys) {
    const kindOf = (key: string): string => notesIn({ tenant, key }).name;
    const used = new Set(await store.usedKinds(tenant, keys.map(kindOf)));
    const noted = keys.filter((key) => used.has(kindOf(key)));
    return new Map(
      await pLimit(NOTEBOOKS_AT_ONCE).map(noted, async (key) => [key, await list(store, { tenant, key })] as const),
    );
  },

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
        refuseIfChanged(note, versions);
        return { ...note, versions: [...note.versions, { at: now(), by, text }] };
      },
    ),

  async eraseHistory(book, id, seen, by) {
    let erased = 0;
    const note = await collection(store, notesIn(book)).update(
      { tenant: book.tenant, id },
      () => found<Note>(null, 'note'),
      (stored) => {
        refuseIfChanged(stored, seen);
        const stamp = { at: now(), by };
        const versions = stored.versions.map((each, index) =>
          each.text === null || index === seen - 1 ? each : { ...each, text: null, erased: stamp },
        );
        erased = versions.filter((each) => each.erased === stamp).length;
        return erased > 0 ? { ...stored, versions } : stored;
      },
    );
    return { note, erased };
  },

  eraseClosingNotes: ({ tenant, key }, statusVersion, by) =>
    eraseClosingNotes(store, { tenant, id: key }, { statusVersion, by, at: now() }),

  scrub: () => store.scrub(SERVING_REWRITE_BYTES, 'overwritten_work'),
});
