import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface SectionHeadingProps {
  readonly as?: 'h2' | 'h3' | 'h4';
  readonly id?: string;
  /** A remark after the heading, in ordinary case. */
  readonly note?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

export function SectionHeading({ as: Tag = 'h2', id, note, className, children }: SectionHeadingProps): ReactNode {
  return (
    <Tag id={id} className={clsx('font-semibold text-muted text-xs uppercase tracking-wide', className)}>
      {children}
      {note && <span className="font-normal normal-case tracking-normal"> · {note}</span>}
    </Tag>
  );
}

export function NotRecorded(): ReactNode {
  return <span className="font-sans text-muted">not recorded</span>;
}

export function Key({ children }: { readonly children: string }): ReactNode {
  return (
    <kbd className="inline-block min-w-[18px] rounded border bg-panel px-1 text-center font-sans text-muted text-xs">
      {children}
    </kbd>
  );
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ' ': 'Space',
};

/** Keys that do the same, by `KeyboardEvent.key`. */
export function Keys({ of }: { readonly of: readonly string[] }): ReactNode {
  return (
    <span className="inline-flex shrink-0 gap-1">
      {of.map((key) => (
        <Key key={key}>{KEY_NAMES[key] ?? key}</Key>
      ))}
    </span>
  );
}
