import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { acted } from '#lib/act-once.ts';
import { Button } from './button.tsx';

interface DialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly title: string;
  readonly wide?: boolean;
  /** Without the title bar and the padding. */
  readonly bare?: boolean;
  /** After the focus has gone back. */
  readonly onClosed?: () => void;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** The focus goes to the child marked `data-autofocus`, or else to the dialog. */
export function Dialog({ open, onClose, onClosed, title, wide, bare, footer, children }: DialogProps): ReactNode {
  // Radix returns focus only to a trigger of its own, and these dialogs are also opened by keys and drops.
  const opener = useRef<Element | null>(null);
  useEffect(() => {
    if (!open) return;
    acted();
    return acted;
  }, [open]);
  return (
    <Radix.Root open={open} onOpenChange={(next) => next || onClose()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" onClick={onClose} />
        <Radix.Content
          aria-describedby={undefined}
          // The overlay's click closes it instead, since only a click tells whether it is the second of two.
          onPointerDownOutside={(event) => event.preventDefault()}
          onOpenAutoFocus={(event) => {
            opener.current = document.activeElement;
            event.preventDefault();
            const dialog = event.target as HTMLElement;
            (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
          }}
          onCloseAutoFocus={() => {
            if (opener.current instanceof HTMLElement) opener.current.focus();
            onClosed?.();
          }}
          className={clsx(
            'fixed inset-x-0 top-[6vh] z-40 mx-auto flex max-h-[88vh] w-[calc(100vw-2rem)] flex-col',
            'rounded-lg border border-line-strong bg-panel shadow-xl outline-none',
            wide ? 'max-w-3xl' : 'max-w-md',
          )}
        >
          {bare ? (
            <>
              <Radix.Title className="sr-only">{title}</Radix.Title>
              {children}
            </>
          ) : (
            <>
              <div className="flex h-12 shrink-0 items-center justify-between border-b pr-3 pl-4">
                <Radix.Title className="font-semibold">{title}</Radix.Title>
                <Button variant="ghost" size="sm" icon={X} aria-label="Close" onClick={onClose} />
              </div>
              <div className="min-h-0 overflow-y-auto p-4">{children}</div>
            </>
          )}
          {footer && <div className="flex shrink-0 justify-end gap-2 border-t px-4 py-3">{footer}</div>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
