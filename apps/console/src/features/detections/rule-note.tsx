import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { sessionQuery } from '#shared/session-query.ts';
import { OPINION, Written } from '#ui/opinion.tsx';
import { addressOf, OF_FILES, rulesQuery } from './queries.ts';

/** Beside a rule's finding: what its authors say it means, and the way to the rule. */
export function RuleNote({ sessionKey, id }: { readonly sessionKey: string; readonly id: string }): ReactNode {
  const tenant = useQuery(sessionQuery(sessionKey)).data?.item.tenant;
  const named = useQuery(rulesQuery).data?.items.filter(({ rule }) => rule.id === id) ?? [];
  const found =
    named.find((each) => each.tenant === OF_FILES && each.state === 'on') ??
    named.find((each) => each.tenant === tenant);
  return (
    found && (
      <div className={`${OPINION} mt-1 text-sm`}>
        {found.rule.description && <Written text={found.rule.description.trim()} />}
        <Link to="/rules/$tenant/$id" params={addressOf(found)} className="link">
          Open the rule
        </Link>
      </div>
    )
  );
}
