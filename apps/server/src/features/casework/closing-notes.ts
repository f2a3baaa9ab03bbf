import type { Actor } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { plural } from '@acs/text';
import { isEarlierClosingNote } from '@acs/view';
import { collection, type Place } from '../../engine/work/collection.ts';
import { ApiError } from '../../platform/errors.ts';
import { TRIAGE, untriaged } from './triage-state.ts';

interface Erasure {
  /** As the admin saw it. A note that was replaced since is not theirs to erase unseen. */
  readonly statusVersion: number;
  readonly by: Actor;
  readonly at: number;
}

/** Destroys every closing note in a session's history but the one that stands, and gives their number. */
export async function eraseClosingNotes(
  store: WorkStore,
  place: Place,
  { statusVersion, by, at }: Erasure,
): Promise<number> {
  let erased = 0;
  await collection(store, TRIAGE).update(place, untriaged, (state) => {
    if (state.statusVersion !== statusVersion) throw new ApiError('conflict', 'Someone changed the status meanwhile.');
    const earlier = new Set(state.history.filter((entry) => isEarlierClosingNote(entry, state.closingNote)));
    erased = earlier.size;
    if (erased === 0) return state;
    const history = state.history.map((entry) =>
      earlier.has(entry) ? { ...entry, what: `${entry.what} (its note is erased)`, text: null } : entry,
    );
    const entry = { at, by, what: `Erased ${plural(erased, 'earlier closing note')}`, text: null };
    return { ...state, history: [...history, entry] };
  });
  return erased;
}
