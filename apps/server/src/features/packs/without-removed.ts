import type { HistoryEntry, Note } from '@acs/model';
import { CLOSED_AS } from '@acs/view';

/** No text from before a removal leaves the console, even if the note was written anew since. */
export function exportedNote(note: Note): object {
  const removal = note.versions.findLastIndex(({ text, erased }) => text === null && !erased);
  const versions = note.versions.map((each, index) =>
    index < removal && each.text !== null ? { ...each, text: null, withheld: true } : each,
  );
  return { ...note, versions };
}

/** Closing again without a note removes the one that stood, and so that of every closing before it. */
export function exportedHistory(history: readonly HistoryEntry[]): object[] {
  const isClosing = ({ what }: HistoryEntry): boolean => what.startsWith(CLOSED_AS);
  const changes = history.filter((entry) => isClosing(entry) || /^(Set the status|Reopened)/.test(entry.what));
  const removal = changes.findLastIndex((entry, index) => {
    const before = changes[index - 1];
    return isClosing(entry) && entry.text === null && before !== undefined && isClosing(before) && before.text !== null;
  });
  const withheld = new Set(
    changes.filter((entry, index) => index < removal && isClosing(entry) && entry.text !== null),
  );
  return history.map((entry) => (withheld.has(entry) ? { ...entry, text: null, withheld: true } : entry));
}
