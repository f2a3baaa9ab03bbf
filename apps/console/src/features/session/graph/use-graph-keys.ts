import type { GraphFold, StepRef } from '@acs/view';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useSelection } from '#shared/selection.ts';
import type { Rows } from '../graph-query.ts';
import type { Folds } from './use-folds.ts';
import { overlapsRows, type Scroller } from './use-scroller.ts';

/** j and k work anywhere on the page. The other keys are left to whichever pane has the focus. */
export function useGraphKeys(rows: Rows | undefined, scroller: Scroller, folds: Folds): void {
  const { stepId, select } = useSelection();
  const neighbour = (offset: 1 | -1): StepRef | null | undefined => {
    const index = rows?.cards.findIndex((card) => card.stepId === stepId) ?? -1;
    if (index >= 0 && rows?.cards[index + offset]) return rows.cards[index + offset];
    if (!rows?.selection) return rows?.extent.first;
    if (rows.selection.stepId !== stepId) return null;
    return offset > 0 ? rows.selection.next : rows.selection.previous;
  };
  const hasFocus = (): boolean => scroller.ref.current?.contains(document.activeElement) === true;
  const go = (target: StepRef | null | undefined, replace: boolean): void => {
    // The focus rests on the graph itself, since a card is unmounted once it is out of sight.
    if (hasFocus()) scroller.ref.current?.focus({ preventScroll: true });
    if (!target) return;
    const card = rows?.cards.find((each) => each.stepId === target.stepId);
    if (card) scroller.reveal(card);
    select({ stepId: target.stepId, sessionKey: target.sessionKey }, { replace });
  };
  const selection = rows?.selection;
  const unfold = (): void => {
    const distance = ({ row }: GraphFold): number => Math.abs(row - 0.5 - (selection?.row ?? 0));
    const [nearest] =
      rows?.folds.filter(({ type }) => type === 'closed').sort((a, b) => distance(a) - distance(b)) ?? [];
    if (nearest) folds.set(nearest, true, false);
  };
  /** The nearest fold that was opened, or else the turn around the selection. */
  const refold = (): void => {
    if (!selection || rows.extent.hidden > 0) return;
    const distance = ({ position, steps }: GraphFold): number =>
      Math.max(0, position - selection.position, selection.position - position - steps + 1);
    const opened = rows.folds.filter(({ type }) => type === 'open');
    const [nearest] = opened.sort((a, b) => distance(a) - distance(b) || a.steps - b.steps);
    const turn = rows.frames.find(
      (frame) => overlapsRows(frame, selection) && frame.x < selection.x && selection.x < frame.x + frame.width,
    );
    const stretch = nearest ?? turn;
    if (stretch) folds.set(stretch, false, false);
  };
  const ours = (event?: KeyboardEvent): boolean =>
    !event || event.key.length === 1 || hasFocus() || document.activeElement === document.body;

  useShortcuts('Graph', [
    {
      keys: ['j', 'ArrowDown'],
      label: 'Next step',
      inPalette: false,
      run: (key) => ours(key) && go(neighbour(1), true),
    },
    {
      keys: ['k', 'ArrowUp'],
      label: 'Previous step',
      inPalette: false,
      run: (key) => ours(key) && go(neighbour(-1), true),
    },
    { keys: ['o'], label: 'Open the nearest fold', run: unfold },
    { keys: ['f'], label: 'Fold again, or fold this turn', run: refold },
    { keys: ['Home'], label: 'Go to the first step', run: (key) => ours(key) && go(rows?.extent.first, false) },
    { keys: ['End'], label: 'Go to the last step', run: (key) => ours(key) && go(rows?.extent.last, false) },
  ]);
}
