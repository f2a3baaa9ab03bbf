import { formatCount, plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SeverityBadge } from '#ui/badge.tsx';
import { NotLoaded } from '#ui/states.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { type MuteScope, previewQuery } from '../mute-queries.ts';

export function MutePreview({ scope, isStale }: { readonly scope: MuteScope; readonly isStale: boolean }): ReactNode {
  const { data, error, refetch, isPlaceholderData } = useQuery(previewQuery(scope));
  if (!data) return <NotLoaded what="what it would cover" error={error} onRetry={refetch} />;
  const { findings, sessions, withCode, checked, candidates, critical, examples } = data;
  const isPartial = checked < candidates;
  return (
    <div
      aria-busy={isStale || isPlaceholderData}
      className={clsx('space-y-1.5', (isStale || isPlaceholderData) && 'opacity-60')}
    >
      <p role="status">
        It would cover{' '}
        <strong>
          {isPartial && 'at least '}
          {plural(findings, 'finding')} in {plural(sessions, 'session')}
        </strong>{' '}
        now, and any like them that come.
        {withCode > sessions &&
          !isPartial &&
          ` ${plural(withCode - sessions, 'other session')} with this finding would stay as ${withCode - sessions === 1 ? 'it is' : 'they are'}.`}
        {isPartial &&
          ` That is from the ${formatCount(checked)} worst and newest of ${formatCount(candidates)} that may fit.`}
        {critical > 0 &&
          ` It leaves ${plural(critical, 'critical finding')} as ${critical === 1 ? 'it is' : 'they are'}.`}
      </p>
      <ul aria-label="Examples" className="space-y-1 text-muted text-sm">
        {examples.map(({ sessionKey, stepId, severity, sentence, agent }) => (
          <li key={sessionKey} className="flex items-center gap-2">
            <SeverityBadge severity={severity} />
            <span className="min-w-0 flex-1 truncate">
              <SentenceView sentence={sentence} />
            </span>
            {agent && <Untrusted value={agent} className="max-w-40!" />}
            <Link
              to="/sessions/$key"
              params={{ key: sessionKey }}
              search={{ step: stepId ?? undefined }}
              target="_blank"
              className="link shrink-0"
            >
              Open
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
