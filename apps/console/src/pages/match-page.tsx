import { useQuery } from '@tanstack/react-query';
import { Navigate, useParams, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ApiError, api, unwrap } from '#shared/api.ts';
import { Failed, Loading } from '#ui/states.tsx';

/** Stands between a search result and its session, and gives way to the step that answers the query. */
export function MatchPage(): ReactNode {
  const { key } = useParams({ from: '/sessions/$key/match' });
  const query = useSearch({ from: '/sessions/$key/match' });
  const { data, error, refetch } = useQuery({
    queryKey: ['session', key, 'match', query],
    queryFn: () => unwrap(api.sessions[':key'].match.$get({ param: { key: encodeURIComponent(key) }, query })),
    gcTime: 0,
  });
  if (data || (error instanceof ApiError && error.status === 404))
    return <Navigate replace to="/sessions/$key" params={{ key }} search={{ step: data?.stepId ?? undefined }} />;
  return error ? <Failed what="the session" error={error} onRetry={refetch} /> : <Loading what="the session" />;
}
