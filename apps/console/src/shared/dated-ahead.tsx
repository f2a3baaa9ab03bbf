import { writeTime } from '@acs/query';
import { plural } from '@acs/text';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { QueueSearch } from './queue-search.ts';

interface DatedAheadProps {
  readonly ahead: { readonly from: number; readonly sessions: number } | undefined;
  readonly page: '/' | '/cost' | '/health';
  /** What stays the same on opening them. */
  readonly search: QueueSearch & { readonly data?: 'real' | 'demo' };
}

/** What a "last N" period leaves out because it is dated in the future, and a way to it. */
export function DatedAhead({ ahead, page, search }: DatedAheadProps): ReactNode {
  if (!ahead) return null;
  return (
    <p className="w-full text-muted">
      Left out: what is dated over an hour ahead in{' '}
      <Link to={page} search={{ ...search, from: writeTime(ahead.from) }} className="link">
        {plural(ahead.sessions, 'session')}
      </Link>
      . A clock may be wrong.
    </p>
  );
}
