import { formatCount } from '@acs/text';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Untrusted } from '#ui/untrusted.tsx';
import type { Suggestion } from './use-suggestions.ts';

interface OptionProps {
  readonly id: string;
  readonly option: Suggestion;
  readonly active: boolean;
  readonly onAccept: (option: Suggestion) => void;
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Option({ id, option, active, onAccept }: OptionProps): ReactNode {
  const { label, hint, count } = option;
  return (
    <button
      ref={active ? reveal : undefined}
      id={id}
      type="button"
      role="option"
      tabIndex={-1}
      aria-selected={active}
      onClick={() => onAccept(option)}
      className="flex h-7 w-full items-center gap-3 rounded px-2 text-left hover:bg-hover aria-selected:bg-selected"
    >
      {typeof label === 'string' ? (
        <span className={clsx('min-w-32 font-mono text-sm', hint && 'text-focus')}>{label}</span>
      ) : (
        <Untrusted value={label} />
      )}
      {hint && <span className="truncate text-muted text-sm">{hint}</span>}
      {count !== undefined && <span className="ml-auto text-muted text-sm tabular-nums">{formatCount(count)}</span>}
    </button>
  );
}
