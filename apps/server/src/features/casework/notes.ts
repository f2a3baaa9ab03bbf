import { randomUUID } from 'node:crypto';
import type { Actor, Note } from '@acs/model';
import { type Scrubbed, SERVING_REWRITE_BYTES, type Store, type WorkStore } from '@acs/store';
import { findStep } from '@acs/view';
import pLimit from 'p-limit';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import { collection } from '../../engine/work/collection.ts';
import { ApiError, found } from '../../platform/errors.ts';
import { eraseClosingNotes } from './closing-notes.ts';
import { gatherNotes, type Notebook, notedAmong, notesIn } from './notebook.ts';

export interface Notes {
  /** Oldest first, removed ones too. Each is on its step's present id, wherever it was written. */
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

type Loader = Pick<Sessions, 'load'>;

const NOTEBOOKS_AT_ONCE = 8;

export const writtenAt = ({ versions }: Note): number => versions[0]?.at ?? 0;

function refuseIfChanged(note: Note, versions: number): void {
  if (note.versions.length !== versions) throw new ApiError('conflict', 'Someone changed this note meanwhile.');
}

const list = async (store: WorkStore, book: Notebook): Promise<Note[]> =>
  (await collection(store, notesIn(book)).list([book.tenant]))
    .map(({ value }) => value)
    .sort((a, b) => writtenAt(a) - writtenAt(b));

async function listEach(
  store: Store,
  sessions: Loader,
  tenant: string,
  keys: readonly string[],
): Promise<Map<string, Note[]>> {
  await gatherNotes({ store, sessions }, tenant, keys);
  const read = async (key: string): Promise<[string, Note[]]> => {
    const notes = await list(store, { tenant, key });
    const loaded = notes.some(({ stepId }) => stepId !== null) ? await sessions.load([tenant], key) : null;
    const present = (id: string | null): string | null => (loaded && id && findStep(loaded.session, id)?.id) ?? id;
    return [key, notes.map((note) => ({ ...note, stepId: present(note.stepId) }))];
  };
  return new Map(await pLimit(NOTEBOOKS_AT_ONCE).map(await notedAmong(store, tenant, keys), read));
}

export const createNotes = (store: Store, sessions: Loader, now: () => number): Notes => ({
  list: async (book) =>
    'key' in book
      ? ((await listEach(store, sessions, book.tenant, [book.key])).get(book.key) ?? [])
      : list(store, book),
  listEach: (tenant, keys) => listEach(store, sessions, tenant, keys),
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
