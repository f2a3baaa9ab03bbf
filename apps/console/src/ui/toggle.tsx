import { clsx } from 'clsx';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';

interface ToggleProps {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  /** Its colours while it is on. */
  readonly look?: string;
  readonly children: ReactNode;
}

export function Toggle({ on, onChange, look = 'bg-selected text-text', children }: ToggleProps): ReactNode {
  const Icon = on ? Check : Minus;
  return (
    <button
      type="button"
      aria-pressed={on}
      onClick={() => onChange(!on)}
      className={clsx(
        'flex h-6 shrink-0 items-center gap-1 whitespace-nowrap rounded border px-1.5 font-medium text-sm',
        on ? [look, 'border-transparent'] : 'text-muted hover:bg-hover',
      )}
    >
      <Icon aria-hidden size={12} />
      {children}
    </button>
  );
}
