import { clsx } from 'clsx';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';

type PopoverProps = Omit<ComponentProps<'button'>, 'children'> & {
  /** What the button shows. */
  readonly face: ReactNode;
  /** The panel's accessible name. */
  readonly name: string;
  /** A menu holds `menuitem`s, which the arrow keys walk and which close it. */
  readonly kind: 'menu' | 'dialog';
  /** Mounted only while it is open. */
  readonly children: ReactNode | ((close: () => void) => ReactNode);
};

export const MENU_ITEM =
  'flex h-7 w-full items-center gap-2 whitespace-nowrap rounded px-2 text-left -outline-offset-2 hover:bg-hover focus:bg-selected';

/** A button and the browser's own popover, which closes on Escape or a click outside and gives the focus back. */
export function Popover({ face, name, kind, children, ...button }: PopoverProps): ReactNode {
  const id = useId();
  const panel = useRef<HTMLSpanElement>(null);
  const [open, setOpen] = useState(false);
  const close = (): void => panel.current?.hidePopover();
  useEffect(() => {
    if (open) panel.current?.querySelector<HTMLElement>('a, button, input')?.focus();
  }, [open]);

  function walk(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Tab') close();
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role="menuitem"]')];
    const at = items.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    items.at(to % items.length)?.focus();
  }

  const menu = kind === 'menu' ? { onKeyDown: walk, onClick: close } : undefined;
  return (
    <>
      <button type="button" popoverTarget={id} aria-haspopup={kind} aria-expanded={open} {...button}>
        {face}
      </button>
      <span
        ref={panel}
        id={id}
        popover="auto"
        {...{ role: kind, 'aria-label': name, ...menu }}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        className={clsx(
          'beside-its-button pointer-events-auto whitespace-normal rounded-lg border border-line-strong bg-panel',
          'text-left font-normal font-sans text-base text-text normal-case tracking-normal shadow-lg',
          kind === 'menu' ? 'w-min min-w-64 p-1' : 'p-3',
        )}
      >
        {open && (typeof children === 'function' ? children(close) : children)}
      </span>
    </>
  );
}
