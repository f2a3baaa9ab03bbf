import { useEffect, useEffectEvent } from 'react';

/** Where keys already mean something else. */
const OWNS_KEYS = 'input, textarea, select, [contenteditable], [role="dialog"], [role="menu"]';

/** Single-key shortcuts for the whole page, by `KeyboardEvent.key`. A handler returns `false` to pass the key on. */
export function useShortcuts(handlers: Readonly<Record<string, (event: KeyboardEvent) => unknown>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(OWNS_KEYS)) return;
    const handler = handlers[event.key];
    if (handler && handler(event) !== false) event.preventDefault();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
