import { formatCount } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { QueueSearch } from '#shared/queue-search.ts';
import { SectionHeading } from '#ui/text.tsx';

interface SideListProps {
  readonly title: string;
  /** Beside the title. */
  readonly note?: string;
  readonly after?: ReactNode;
  readonly children: ReactNode;
}

export function SideList({ title, note, after, children }: SideListProps): ReactNode {
  return (
    <div>
      <div className="mb-1.5 flex items-baseline justify-between px-1.5">
        <SectionHeading>{title}</SectionHeading>
        {note && <span className="text-muted text-sm/none">{note}</span>}
      </div>
      <ul aria-label={title}>{children}</ul>
      {after}
    </div>
  );
}

/** Shows beside a row's count while the row is pointed at or has the keyboard's focus. */
export const ROW_ACTION =
  'absolute top-0.5 right-0.5 grid size-5 place-items-center rounded text-muted opacity-0 hover:text-text focus-visible:opacity-100 group-hover:opacity-100';

interface SideRowProps {
  readonly search: QueueSearch;
  readonly count?: number | null;
  /** The row's term is in the query. */
  readonly applied?: boolean;
  /** Styled with `ROW_ACTION`. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function SideRow({ search, count, applied, action, children }: SideRowProps): ReactNode {
  return (
    <li className="group relative">
      <Link
        to="/"
        search={search}
        activeOptions={{ exact: true }}
        className={clsx(
          'flex h-6 items-center justify-between gap-2 rounded px-1.5 -outline-offset-2 aria-[current=page]:bg-selected',
          applied ? 'bg-selected' : 'group-hover:bg-hover',
          action && 'group-hover:pr-7 group-has-[>:last-child:focus-visible]:pr-7',
        )}
      >
        {applied && <span className="sr-only">Stop filtering by </span>}
        {children}
        {typeof count === 'number' && <span className="text-muted text-sm tabular-nums"> {formatCount(count)}</span>}
      </Link>
      {action}
    </li>
  );
}
