import { formatCount } from '@acs/text';
import { formatMillis } from '@acs/view';
import { Link } from '@tanstack/react-router';
import type { InferResponseType } from 'hono/client';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { MutedBadge } from '#ui/finding-title.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import type { ruleApi } from './queries.ts';

type Listed = InferResponseType<typeof ruleApi.matches.$get, 200>['items'][number];
type Match = Omit<Listed, 'findings' | 'isMuted'> & Partial<Listed>;

interface MatchListProps {
  readonly label: string;
  readonly matches: readonly Match[];
}

export function MatchList({ label, matches }: MatchListProps): ReactNode {
  return (
    <ol aria-label={label} className="-mx-3 divide-y border-y">
      {matches.map(
        ({ sessionKey: key, sessionId, agent, stepId, startMs, sentence, severity, isMuted, findings = 1 }) => (
          <li key={`${key} ${stepId}`}>
            <Link
              to="/sessions/$key"
              params={{ key }}
              search={{ step: stepId }}
              className="block px-3 py-1.5 -outline-offset-2 hover:bg-hover"
            >
              <SentenceView sentence={sentence} />
              <span className="flex items-center gap-3 text-muted text-sm">
                <span className="shrink-0 tabular-nums">
                  {startMs === null ? 'Time not recorded' : formatMillis(startMs)}
                </span>
                {agent && <Untrusted value={agent} />}
                <Untrusted value={sessionId} className="shrink-[4]" />
                {isMuted && <MutedBadge severity={severity} />}
                {findings > 1 && <Badge className="ml-auto">+{formatCount(findings - 1)} in this session</Badge>}
              </span>
            </Link>
          </li>
        ),
      )}
    </ol>
  );
}
