import type { Actor, HistoryEntry, TriageMark } from '@acs/model';
import { revealText } from '@acs/text';
import { formatMillis, statusText } from '@acs/view';
import { clsx } from 'clsx';
import { BellDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Revealed } from './revealed.tsx';
import { errorText } from './states.tsx';
import { Untrusted } from './untrusted.tsx';

/** The frame of whatever a person wrote. Evidence never wears it. */
export const OPINION = 'rounded-md border border-line-strong border-dashed bg-canvas px-2.5 py-2';

/** A person's text, whole and inert. It is set in the prose face, as evidence never is. */
export function Written({ text, className }: { readonly text: string; readonly className?: string }): ReactNode {
  return (
    <span
      data-untrusted
      className={clsx('wrap-anywhere block overflow-clip whitespace-pre-wrap [unicode-bidi:isolate]', className)}
    >
      {text.split('\n').map((line, index) => (
        <span key={index} className="block min-h-[1lh]">
          <Revealed segments={revealText(line)} />
        </span>
      ))}
    </span>
  );
}

export function Byline({ by, at }: { readonly by: Actor; readonly at: number }): ReactNode {
  return (
    <span className="flex min-w-0 flex-wrap items-baseline gap-x-2 text-muted text-sm">
      <Untrusted value={by.name} />
      <span className="tabular-nums">{formatMillis(at)}</span>
    </span>
  );
}

export function HistoryItem({
  entry,
  children,
}: {
  readonly entry: HistoryEntry;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <li className="py-1.5">
      <span className="flex gap-1.5">
        {entry.what}
        {children}
      </span>
      {entry.text !== null && <Written text={entry.text} className="my-0.5 border-line-strong border-l-2 pl-2" />}
      <Byline {...entry} />
    </li>
  );
}

const intoSight = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Refusal({ error }: { readonly error: Error | null }): ReactNode {
  return (
    error && (
      <p ref={intoSight} role="alert" className="text-deny">
        {errorText(error)}
      </p>
    )
  );
}

export function StatusCell({ triage, inline }: { readonly triage: TriageMark; readonly inline?: boolean }): ReactNode {
  const { status, owner, cases, flags } = triage;
  const isLate = flags.includes('late_evidence');
  return (
    <span className={clsx('flex min-w-0', inline ? 'items-baseline gap-1.5' : 'flex-col text-sm leading-4')}>
      <span
        className={clsx(
          'flex shrink-0 items-baseline gap-1',
          isLate ? 'text-ask' : status === 'closed' && 'text-muted',
        )}
      >
        {isLate && (
          <BellDot role="img" aria-label="Evidence after closing" size={12} className="shrink-0 self-center" />
        )}
        <span className="truncate">{statusText(triage)}</span>
      </span>
      {(owner !== null || cases.length > 0) && (
        <span className="flex min-w-0 items-baseline gap-1 text-muted text-xs">
          {cases.length > 0 && <span className="max-w-24 shrink-0 truncate">In case {cases.join(', ')}</span>}
          {owner !== null && cases.length > 0 && <span aria-hidden>·</span>}
          {owner !== null && <Untrusted value={owner} />}
        </span>
      )}
    </span>
  );
}
