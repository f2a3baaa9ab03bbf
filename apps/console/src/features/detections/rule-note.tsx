import { skipToken, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, use } from 'react';
import { unwrap } from '#shared/api.ts';
import { OpeningContext } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { OPINION, Written } from '#ui/opinion.tsx';
import { paramOf, RULES, ruleApi } from './queries.ts';

/** Beside a rule's finding: what its authors say it means, and the way to the rule. */
export function RuleNote({ id }: { readonly id: string }): ReactNode {
  const tenant = useQuery(sessionQuery(use(OpeningContext).sessionKey)).data?.item.tenant;
  const { data } = useQuery({
    queryKey: [...RULES, 'description', tenant, id],
    queryFn: tenant ? () => unwrap(ruleApi.description.$get({ param: paramOf({ tenant, id }) })) : skipToken,
  });
  if (!data) return null;
  const description = data.description?.trim();
  return (
    <div className="mt-1 space-y-1 text-sm">
      {description && (
        <div className={OPINION}>
          <Written text={description} className="line-clamp-8!" />
        </div>
      )}
      <Link to="/rules/$tenant/$id" params={{ tenant: data.tenant, id }} className="link">
        Open the rule
      </Link>
    </div>
  );
}
