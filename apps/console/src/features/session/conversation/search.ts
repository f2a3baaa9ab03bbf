import { findInTranscript, type Match, MOST_MATCHES, type Passage, type Transcript } from '@acs/view';
import { createContext, useMemo, useState } from 'react';
import { useSettled } from '#lib/use-settled.ts';
import { useSelection } from '#shared/selection.ts';

export interface Marks {
  readonly byPassage: ReadonlyMap<Passage, readonly Match[]>;
  readonly current: Match | undefined;
}

export const MarksContext = createContext<Marks>({ byPassage: new Map(), current: undefined });

export interface Search {
  readonly typed: string;
  readonly type: (typed: string) => void;
  /** `null` until what was typed has been looked for. */
  readonly tally: { readonly at: number | null; readonly count: number; readonly hasMore: boolean } | null;
  readonly move: (by: 1 | -1) => void;
  readonly marks: Marks;
}

/** It runs in the browser on what was revealed, so the words reach no URL, request or log. */
export function useSearch(transcript: Transcript | null): Search {
  const { stepId, select } = useSelection();
  const [typed, type] = useState('');
  if (transcript === null && typed !== '') type('');
  const [settled] = useSettled(typed);
  const [place, setPlace] = useState<{ readonly sought: string; readonly at: number } | null>(null);
  // A place among one Reveal's matches means nothing among another's.
  const part = transcript && `${transcript.revision} ${transcript.from}`;
  const [searched, setSearched] = useState(part);
  if (searched !== part) {
    setSearched(part);
    setPlace(null);
  }
  const sought = typed === '' || place?.sought === typed ? typed : settled;
  const found = useMemo(() => (transcript ? findInTranscript(transcript, sought) : []), [transcript, sought]);
  const byPassage = useMemo(() => {
    const lists = new Map<Passage, Match[]>();
    for (const match of found.slice(0, MOST_MATCHES)) {
      const list = lists.get(match.passage) ?? [];
      list.push(match);
      lists.set(match.passage, list);
    }
    return lists;
  }, [found]);
  const at = place?.sought === sought && place.at < found.length ? place.at : null;
  // A new object for each move, so that the only match is gone to again after a scroll or a fold.
  const current = useMemo(() => {
    const match = at === null ? undefined : found[at];
    return match && { ...match };
  }, [found, at, place]);

  function move(by: 1 | -1): void {
    const matches = sought === typed || !transcript ? found : findInTranscript(transcript, typed);
    const count = Math.min(matches.length, MOST_MATCHES);
    const to = ((at !== null && sought === typed ? at : Math.min(-by, 0)) + by + count) % count;
    const match = matches[to];
    if (!match) return;
    setPlace({ sought: typed, at: to });
    if (match.stepId !== stepId) select({ stepId: match.stepId, sessionKey: match.sessionKey }, { replace: true });
  }

  const tally = { at, count: Math.min(found.length, MOST_MATCHES), hasMore: found.length > MOST_MATCHES };
  return {
    typed,
    type,
    tally: sought === typed && typed.trim() !== '' ? tally : null,
    move,
    marks: useMemo(() => ({ byPassage, current }), [byPassage, current]),
  };
}
