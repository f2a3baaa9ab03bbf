import type { QueueItem } from '@acs/model';
import { createContext, type ReactNode, useRef, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';

interface Picked {
  /** As the list shows them. */
  readonly sessions: readonly QueueItem[];
  /** After "select all", the matches that it did not take, since they were not loaded. */
  readonly unloaded: number;
  readonly active: QueueItem | undefined;
  readonly clear: () => void;
}

export interface PickedProps {
  readonly picked: Picked;
  /** Of the index, when the list was read. */
  readonly revision: number;
}

/** What can be done with selected sessions. Without it the list has no selection. */
export const PickedActions = createContext<((props: PickedProps) => ReactNode) | null>(null);

interface Picking extends Picked {
  readonly has: (key: string) => boolean;
  /** With `range`, every row from the last one toggled. */
  readonly toggle: (index: number, range: boolean) => void;
  readonly toggleAll: () => void;
}

export function usePicking(items: readonly QueueItem[], total: number, active: number, enabled: boolean): Picking {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  // From "select all" until the selection is next changed, even if more rows load meanwhile.
  const [tookAll, setTookAll] = useState(false);
  const anchor = useRef(0);
  const sessions = items.filter(({ key }) => keys.has(key));
  const clear = (): void => setKeys(new Set());
  function toggleAll(): void {
    setKeys(new Set(sessions.length === items.length ? [] : items.map(({ key }) => key)));
    setTookAll(true);
  }
  function toggle(index: number, range: boolean): void {
    const from = range ? anchor.current : index;
    const isOn = !keys.has(items[index]?.key ?? '');
    const next = new Set(keys);
    for (const { key } of items.slice(Math.min(from, index), Math.max(from, index) + 1))
      next[isOn ? 'add' : 'delete'](key);
    anchor.current = index;
    setKeys(next);
    setTookAll(false);
  }
  const shortcuts = [
    { keys: ['x'], label: 'Select the session', inPalette: false, run: () => toggle(active, false) },
    { keys: ['X'], label: 'Select up to this session', inPalette: false, run: () => toggle(active, true) },
    { keys: ['*'], label: 'Select all loaded sessions', run: toggleAll },
    { keys: ['Escape'], label: 'Select none', inPalette: false, run: () => sessions.length > 0 && clear() },
  ];
  useShortcuts('Triage', enabled ? shortcuts : []);
  const unloaded = tookAll ? Math.max(0, total - sessions.length) : 0;
  return { sessions, unloaded, active: items[active], clear, has: (key) => keys.has(key), toggle, toggleAll };
}
