import type { StepRef } from '@acs/view';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { Rows } from '#session/graph-query.ts';
import { useSelection } from '#session/selection.ts';
import type { Scroller } from './use-scroller.ts';

/** j and k work anywhere on the page. The other keys are left to whichever pane has the focus. */
export function useGraphKeys(rows: Rows | undefined, scroller: Scroller): void {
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
    { keys: ['Home'], label: 'Go to the first step', run: (key) => ours(key) && go(rows?.extent.first, false) },
    { keys: ['End'], label: 'Go to the last step', run: (key) => ours(key) && go(rows?.extent.last, false) },
  ]);
}
