import type { CaseAddress, Note } from '@acs/model';
import type { Store, WorkStore } from '@acs/store';
import { findStep } from '@acs/view';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import { type Collection, collection, type Kind } from '../../engine/work/collection.ts';
import { noteSchema } from './schemas.ts';

/** A session, with its steps, or a case. The caller has checked that it may be seen. */
export type Notebook = { readonly tenant: string; readonly key: string } | CaseAddress;

/** Each notebook is a kind of its own, so reading one lists no other. */
export const notesIn = (book: Notebook): Kind<Note> => ({
  name: 'key' in book ? `note/session/${book.key}` : `note/case/${book.number}`,
  schema: noteSchema,
  marks: () => [],
});

/** Those of the sessions that have notes. */
export async function notedAmong(store: WorkStore, tenant: string, keys: readonly string[]): Promise<string[]> {
  const kindOf = (key: string): string => notesIn({ tenant, key }).name;
  const used = new Set(keys.length > 0 ? await store.usedKinds(tenant, keys.map(kindOf)) : []);
  return keys.filter((key) => used.has(kindOf(key)));
}

/**
 * Brings each of these sessions the notes that were written elsewhere on what is now its own: on a step that it has, or on
 * a session that it absorbed. A note is copied before it is deleted, so a crash or an edit in between loses nothing.
 */
export async function gatherNotes(
  { store, sessions }: { readonly store: Store; readonly sessions: Pick<Sessions, 'load'> },
  tenant: string,
  keys: readonly string[],
): Promise<void> {
  const members = await store.membersOf([tenant], keys);
  const noted = new Set(
    await notedAmong(
      store,
      tenant,
      [...members.values()].flatMap(({ absorbed }) => absorbed),
    ),
  );
  if (noted.size === 0) return;
  const moved = await store.follow([tenant], [...noted]);
  const bookOf = (key: string): Collection<Note> => collection(store, notesIn({ tenant, key }));
  async function hasStep(key: string, stepId: string): Promise<boolean> {
    const loaded = await sessions.load([tenant], key);
    return loaded !== null && findStep(loaded.session, stepId) !== null;
  }
  /** A note on a step that none of its session's heirs has goes where the session's address does. */
  async function isFor(key: string, from: string, { stepId }: Note): Promise<boolean> {
    if (stepId !== null && (await hasStep(key, stepId))) return true;
    if (moved.get(from) !== key) return false;
    if (stepId === null) return true;
    const heirs = await store.readHolders([tenant], (await store.heirsOf(tenant, [from])).get(from) ?? []);
    for (const heir of heirs.filter(({ movedTo }) => movedTo !== null)) {
      const hasCaughtUp = (await store.membersOf([tenant], [heir.key])).get(heir.key)?.absorbed.includes(from);
      if (!hasCaughtUp || (await hasStep(heir.key, stepId))) return false;
    }
    return true;
  }

  for (const [key, { absorbed }] of members) {
    for (const from of absorbed.filter((each) => noted.has(each))) {
      const [old, own] = [bookOf(from), bookOf(key)];
      for (const { id, value, version } of await old.list([tenant])) {
        if (!(await isFor(key, from, value))) continue;
        const kept = await own.get({ tenant, id });
        const isCopied =
          (kept && kept.value.versions.length >= value.versions.length) ||
          (await own.put({ tenant, id }, { ...value, sessionKey: key }, kept?.version ?? null));
        if (isCopied) await old.delete({ tenant, id }, version);
      }
    }
  }
}
