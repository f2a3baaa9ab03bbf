import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useSelection, useSessionSearch } from '#shared/selection.ts';
import { graphParams, type Rows, rowsQuery } from '../graph-query.ts';
import { useScrollAnchor } from './use-scroll-anchor.ts';
import { type Scroller, useScroller } from './use-scroller.ts';

/** The next window is fetched when its rows come this near. */
const LOOKAHEAD = 900;
const ANCHOR_GRID = 256;

interface Anchor {
  readonly subject: string;
  readonly y: number;
}

interface WindowedRows {
  readonly rows: Rows | undefined;
  /** False while `rows` still answers an earlier selection or position. */
  readonly current: boolean;
  /** False until the view has moved to the first selection, so that no card is drawn only to be left behind. */
  readonly placed: boolean;
  readonly error: Error | null;
  readonly retry: () => void;
  readonly scroller: Scroller;
  readonly revealSelection: (centre: boolean) => void;
  /** Announces folds that are about to go into the URL, and that must leave the view where it is. */
  readonly holdPlace: (folds: string | undefined) => void;
}

/** Holds one window of rows: around the selection when that changes, and from then on around what is in sight. */
export function useRows(sessionKey: string): WindowedRows {
  const [search] = useSessionSearch();
  const { stepId } = useSelection();
  const subjectOf = (folds: string | undefined): string =>
    JSON.stringify(graphParams({ ...search, step: stepId ?? undefined, folds }));
  const subject = subjectOf(search.folds);
  const [anchor, setAnchor] = useState<Anchor>();
  const [hold, setHold] = useState<Anchor>();
  const y = [hold, anchor].find((each) => each?.subject === subject)?.y;
  const opening = useQueryClient().getQueryState<Rows>(rowsQuery(sessionKey, search, y).queryKey);
  const query = useQuery({
    // The step is always named: left to itself, the server would follow the worst finding as that changes.
    ...rowsQuery(sessionKey, { ...search, step: stepId ?? undefined }, y),
    initialData: opening?.data?.selection?.stepId === stepId ? opening.data : undefined,
    // A copy is as old as its original, and is asked for again if that is out of date.
    initialDataUpdatedAt: opening?.isInvalidated ? 0 : opening?.dataUpdatedAt,
    placeholderData: keepPreviousData,
  });
  // A failed request must not collapse the graph, or the reader's place would be lost.
  const [rows, setRows] = useState(query.data);
  if (query.data && query.data !== rows) setRows(query.data);
  const current = query.isSuccess && !query.isPlaceholderData;
  const scroller = useScroller(rows?.extent ?? { width: 0, height: 0 }, search.zoom);
  const holding = hold?.subject === subject;
  useScrollAnchor(rows, scroller, holding);

  const revealSelection = (centre: boolean): void => {
    if (!rows?.selection) return;
    const causes = rows.edges.flatMap(({ to, points }) => (to.stepId === stepId ? (points[0]?.y ?? []) : []));
    scroller.reveal(rows.selection, { centre, causes });
  };
  const [placed, setPlaced] = useState(false);
  const revealed = useRef<string>(null);
  useLayoutEffect(() => {
    if (!rows || revealed.current === subject || !current || scroller.pane.height === 0) return;
    if (holding) {
      setAnchor(hold);
      setHold(undefined);
    } else revealSelection(revealed.current === null);
    revealed.current = subject;
    setPlaced(true);
  });

  // A selection that is in sight stays so when the pane shrinks, as it does when the header or an edge's detail comes.
  const before = useRef(scroller.view);
  useLayoutEffect(() => {
    const [was, now] = [before.current, scroller.view];
    before.current = now;
    const selection = current ? rows?.selection : null;
    if (!selection || now.height >= was.height) return;
    // Only if the shrinking is what would hide it: the reader may have scrolled it out of sight, wholly or in part.
    if (selection.y >= now.y && selection.y + selection.height <= now.y + was.height) scroller.reveal(selection);
  });

  useEffect(() => {
    if (!rows || !current) return;
    const { y, height } = scroller.read();
    const covered =
      rows.top <= Math.max(0, y - LOOKAHEAD) && rows.bottom >= Math.min(rows.extent.height, y + height + LOOKAHEAD);
    const centre = Math.round((y + height / 2) / ANCHOR_GRID) * ANCHOR_GRID;
    if (!covered && (anchor?.subject !== subject || anchor.y !== centre)) setAnchor({ subject, y: centre });
  });

  const holdPlace = (folds: string | undefined): void =>
    setHold({ subject: subjectOf(folds), y: Math.round(scroller.view.y + scroller.view.height / 2) });
  return {
    rows,
    current,
    placed,
    error: query.error,
    retry: () => void query.refetch(),
    scroller,
    revealSelection,
    holdPlace,
  };
}
