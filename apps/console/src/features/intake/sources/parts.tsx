import { formatCount } from '@acs/text';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CopyButton } from '#ui/copy-button.tsx';
import { SectionHeading } from '#ui/text.tsx';

export const CARD = 'divide-y overflow-clip rounded-lg border bg-panel';

interface Titled {
  readonly title: string;
  readonly children: ReactNode;
}

export function Figure({ title, tone, children }: Titled & { readonly tone?: string | false }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-sm">{title}</dt>
      <dd className={clsx('tabular-nums', tone)}>{children}</dd>
    </div>
  );
}

interface CountsProps {
  readonly of: Readonly<Record<'records' | 'duplicates' | 'skipped' | 'rejected', number>>;
}

export function Counts({ of }: CountsProps): ReactNode {
  return (
    <>
      <Figure title="Records stored">{formatCount(of.records)}</Figure>
      <Figure title="Seen again">{formatCount(of.duplicates)}</Figure>
      <Figure title="Skipped">{formatCount(of.skipped)}</Figure>
      <Figure title="Rejected" tone={of.rejected > 0 && 'font-medium text-deny'}>
        {formatCount(of.rejected)}
      </Figure>
    </>
  );
}

export function SkippedReasons({
  reasons,
}: {
  readonly reasons: readonly { reason: string; count: number }[];
}): ReactNode {
  if (reasons.length === 0) return null;
  return (
    <p className="col-span-full text-muted text-sm">
      Skipped: {reasons.map(({ reason, count }) => `${reason} (${formatCount(count)})`).join('; ')}
    </p>
  );
}

export const FIGURES = 'grid grid-cols-3 gap-x-4 gap-y-2 md:grid-cols-6';

/** A titled list inside a card. A long one scrolls. */
export function Listing({ title, note, children }: Titled & { readonly note?: string }): ReactNode {
  return (
    <div className="px-4 py-3">
      <SectionHeading as="h3" note={note}>
        {title}
      </SectionHeading>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul aria-label={title} tabIndex={0} className="mt-1.5 flex max-h-56 flex-col gap-1 overflow-y-auto">
        {children}
      </ul>
    </div>
  );
}

export function Snippet({ title, text }: { readonly title: string; readonly text: string }): ReactNode {
  return (
    <figure className="flex min-w-0 flex-col rounded-md border bg-canvas">
      <figcaption className="flex items-center justify-between border-b py-1 pr-1 pl-3 text-muted text-sm">
        {title}
        <CopyButton variant="ghost" size="sm" aria-label={`Copy: ${title}`} text={() => text}>
          Copy
        </CopyButton>
      </figcaption>
      <pre className="wrap-anywhere whitespace-pre-wrap px-3 py-2 font-mono text-sm">{text}</pre>
    </figure>
  );
}
