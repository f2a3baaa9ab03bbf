import type { Match, Transcript } from '@acs/view';
import { useLayoutEffect, useRef } from 'react';
import { useSelection } from '#shared/selection.ts';
import { useFocus } from '../focus.ts';
import type { OutlineWindow } from './use-outline.ts';

/** Rows are measured once they are drawn, so what was brought into sight moves for a moment. */
const SETTLING_MS = 400;

interface Pursuit {
  isFar: boolean;
  until: number;
}

/**
 * Brings the selected step, or the current match, into sight: once for each, so that rows that arrive later do not pull
 * the reader back. A reader at the end stays there as the session grows. It gives a way to call a pursuit off.
 */
export function useFollow(
  { head, virtual, selectedIndex }: OutlineWindow,
  match: Match | undefined,
  transcript: Transcript | null,
): (selectedByHand?: string) => void {
  const { stepId } = useSelection();
  const view = JSON.stringify(useFocus()[0]);
  const pursuit = useRef<Pursuit>(null);
  const byHand = useRef<string>(undefined);
  const pursue = (): void => {
    pursuit.current = { isFar: false, until: Number.POSITIVE_INFINITY };
  };

  useLayoutEffect(() => {
    if (byHand.current !== stepId) pursue();
    byHand.current = undefined;
  }, [stepId, view, match]);

  // Reveal and Hide change every row's height.
  useLayoutEffect(() => {
    const { startIndex = 0, endIndex = -1 } = virtual.range ?? {};
    if (selectedIndex !== null && selectedIndex >= startIndex && selectedIndex <= endIndex) pursue();
  }, [transcript]);

  const total = head.data?.total ?? 0;
  const last = useRef({ total, view, stepId });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { total, view, stepId };
    const hasGrown = total > before.total && view === before.view && stepId === before.stepId;
    const wasAtEnd = (virtual.scrollOffset ?? 0) > 0 && (virtual.range?.endIndex ?? 0) >= before.total - 1;
    if (hasGrown && wasAtEnd) virtual.scrollToIndex(total - 1, { align: 'end' });
  }, [total, view, stepId, virtual]);

  useLayoutEffect(() => {
    const { current } = pursuit;
    const scroller = virtual.scrollElement;
    if (!current || !scroller || selectedIndex === null || performance.now() > current.until) return;
    const row = scroller.querySelector('[data-selected]');
    if (!row) {
      current.isFar = true;
      scroller.scrollTop = virtual.measurementsCache[selectedIndex]?.start ?? 0;
      return;
    }
    const mark = row.querySelector('[data-current]');
    const fits = mark || row.clientHeight < scroller.clientHeight;
    const where = current.isFar ? (fits ? 'center' : 'start') : 'nearest';
    (mark ?? row).scrollIntoView({ block: where, inline: 'nearest' });
    current.until = Math.min(current.until, performance.now() + SETTLING_MS);
  });

  return (selectedByHand) => {
    pursuit.current = null;
    byHand.current = selectedByHand === stepId ? undefined : selectedByHand;
  };
}
