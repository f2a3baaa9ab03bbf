import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '#shared/api.ts';
import { buttonClass } from '#ui/button.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { type RuleAddress, type RuleDetail, ruleQuery } from './queries.ts';

export function NoRule({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  const back = (
    <Link to="/rules" className={buttonClass()}>
      Show the rules
    </Link>
  );
  return (
    <Empty as="h1" icon={SearchX} title={title} action={back}>
      {children}
    </Empty>
  );
}

interface WithRuleProps {
  readonly at: RuleAddress;
  readonly children: (rule: RuleDetail) => ReactNode;
}

export function WithRule({ at, children }: WithRuleProps): ReactNode {
  const { data, error, refetch } = useQuery(ruleQuery(at));
  if (error instanceof ApiError && error.status === 404)
    return <NoRule title="There is no such rule">It may belong to a tenant that you do not hold.</NoRule>;
  if (data) return children(data);
  return error ? <Failed what="the rule" error={error} onRetry={refetch} /> : <Loading what="the rule" />;
}
