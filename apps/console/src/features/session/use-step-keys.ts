import type { RefObject } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';

interface StepKeys {
  readonly scroller: RefObject<HTMLElement | null>;
  readonly total: number;
  readonly selectedIndex: number | null;
  /** Selects a row, with or in place of a history entry. */
  readonly go: (index: number, replace: boolean) => unknown;
}

/** The keys that walk a list of steps. */
export function useStepKeys({ scroller, total, selectedIndex, go: select }: StepKeys): void {
  const go = (index: number, replace: boolean): void => void (index >= 0 && index < total && select(index, replace));
  const ours = (event?: KeyboardEvent): boolean =>
    !event ||
    event.key.length === 1 ||
    document.activeElement === document.body ||
    scroller.current?.contains(document.activeElement) === true;
  useShortcuts('Steps', [
    {
      keys: ['j', 'ArrowDown'],
      label: 'Next step',
      inPalette: false,
      run: (key) => ours(key) && go((selectedIndex ?? -1) + 1, true),
    },
    {
      keys: ['k', 'ArrowUp'],
      label: 'Previous step',
      inPalette: false,
      run: (key) => ours(key) && go((selectedIndex ?? 1) - 1, true),
    },
    { keys: ['Home'], label: 'Go to the first step', run: (key) => ours(key) && go(0, false) },
    { keys: ['End'], label: 'Go to the last step', run: (key) => ours(key) && go(total - 1, false) },
  ]);
}
