import { useEffect, useEffectEvent } from 'react';

export interface Shortcut {
  /** By `KeyboardEvent.key`. With none it is a command of the palette alone. */
  readonly keys?: readonly string[];
  /** The console's own words, for the help sheet and the palette. */
  readonly label: string;
  /** False for what makes sense only as a key, such as moving by one row. */
  readonly inPalette?: boolean;
  /** Returns `false` to pass the key on. The palette runs it without an event. */
  readonly run: (event?: KeyboardEvent) => unknown;
}

export interface ShortcutGroup {
  readonly title: string;
  readonly shortcuts: readonly Shortcut[];
}

/** Where keys already mean something else. */
const OWNS_KEYS = 'input:not([type="checkbox"]), textarea, select, [contenteditable], [role="dialog"], [role="menu"]';

/** The group of what no page owns. It is listed last. */
export const EVERYWHERE = 'Everywhere';

export const PALETTE_KEY: string = navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K';

const mounted = new Set<() => ShortcutGroup>();

/** What the current page offers, with groups of one title joined. */
export function currentShortcuts(): ShortcutGroup[] {
  const groups = new Map<string, Shortcut[]>();
  for (const read of mounted) {
    const { title, shortcuts } = read();
    groups.set(title, [...(groups.get(title) ?? []), ...shortcuts]);
  }
  return [...groups]
    .map(([title, shortcuts]) => ({ title, shortcuts }))
    .sort((a, b) => Number(a.title === EVERYWHERE) - Number(b.title === EVERYWHERE));
}

const isForPage = (event: KeyboardEvent): boolean =>
  !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) &&
  !(event.target instanceof Element && event.target.closest(OWNS_KEYS));

const boundTo = ({ key }: KeyboardEvent, { shortcuts }: ShortcutGroup): Shortcut | undefined =>
  shortcuts.find(({ keys }) => keys?.includes(key));

let waiting: KeyboardEvent | undefined;

/** Keeps a press of one of these keys until something binds it. Any later key or click drops it. */
export function useKeysAhead(keys: readonly string[]): void {
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const drop = (): void => {
      waiting = undefined;
    };
    function keep(event: KeyboardEvent): void {
      const isEarly =
        keys.includes(event.key) && isForPage(event) && !currentShortcuts().some((group) => boundTo(event, group));
      waiting = isEarly ? event : undefined;
    }
    window.addEventListener('keydown', keep, options);
    window.addEventListener('pointerdown', drop, options);
    return () => {
      stop.abort();
      drop();
    };
  }, [keys]);
}

/** Binds single keys for the whole page, and lists them under `title` in the help sheet and the palette. */
export function useShortcuts(title: string, shortcuts: readonly Shortcut[]): void {
  const latest = useEffectEvent((): ShortcutGroup => ({ title, shortcuts }));
  useEffect(() => {
    const read = (): ShortcutGroup => latest();
    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = isForPage(event) && boundTo(event, read());
      if (shortcut && shortcut.run(event) !== false) event.preventDefault();
    }
    mounted.add(read);
    window.addEventListener('keydown', onKeyDown);
    return () => {
      mounted.delete(read);
      window.removeEventListener('keydown', onKeyDown);
    };
  }, []);
  useEffect(() => {
    const shortcut = waiting && boundTo(waiting, latest());
    if (!shortcut) return;
    waiting = undefined;
    shortcut.run();
  });
}
