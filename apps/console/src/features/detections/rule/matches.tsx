import { formatCount, plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { unwrap } from '#shared/api.ts';
import { NotLoaded } from '#ui/states.tsx';
import { Card } from '../card.tsx';
import { MatchList } from '../match-list.tsx';
import { addressOf, paramOf, RULES, type RuleDetail, ruleApi, searchFor } from '../queries.ts';
import { ItsMutes } from './its-mutes.tsx';

function noneText({ state, isApplying }: RuleDetail): string {
  if (state !== 'on') return `A rule that is ${state} has no findings.`;
  return isApplying
    ? 'None so far. Stored sessions are still being checked.'
    : 'None. A match shows here as it arrives.';
}

export function Matches({ of }: { readonly of: RuleDetail }): ReactNode {
  const at = addressOf(of);
  const { data, error, refetch } = useQuery({
    queryKey: [...RULES, 'matches', at],
    queryFn: () => unwrap(ruleApi.matches.$get({ param: paramOf(at) })),
  });
  const all = data && data.total > 0 && (
    <Link to="/" search={{ q: searchFor('finding', at) }} className="link">
      {plural(data.total, 'session')} in the queue
    </Link>
  );
  return (
    <Card title="Matches" aside={all}>
      <div className="space-y-2 [&>ol:last-child]:-mb-3 [&>ol:last-child]:border-b-0">
        <ItsMutes of={of} />
        {(error || !data) && <NotLoaded what="the matches" error={error} onRetry={refetch} />}
        {data?.total === 0 && <p className="text-muted">{noneText(of)}</p>}
        {data && data.items.length > 0 && <MatchList label="Matching steps" matches={data.items} />}
        {data && data.total > data.items.length && (
          <p className="text-muted text-sm">
            The newest {data.items.length} of {formatCount(data.total)} sessions.
          </p>
        )}
        {of.unchecked > 0 && (
          <p className="flex items-start gap-1.5">
            <EyeOff aria-hidden size={14} className="mt-[3px] shrink-0 text-ask" />
            <span>
              <Link to="/" search={{ q: searchFor('unchecked', at) }} className="link">
                {plural(of.unchecked, 'session')}
              </Link>{' '}
              could not be checked in full, for lack of something that the rule needs, such as recorded content. Each
              says what under its blind spots.
            </span>
          </p>
        )}
      </div>
    </Card>
  );
}
