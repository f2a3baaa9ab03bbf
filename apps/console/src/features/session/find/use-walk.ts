import type { FocusQuery, FocusSummary } from '@acs/view';
import { type UseQueryOptions, useQueryClient } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { useRef } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useSelection } from '#shared/selection.ts';
import { parseSessionSearch } from '#shared/session-search.ts';
import { useFocus } from '../focus.ts';

export function summaryQuery(key: string, focus: FocusQuery, step: string | null): UseQueryOptions<FocusSummary> {
  const query = { ...focus, step: step ?? undefined };
  return {
    queryKey: ['session', key, 'focus', query],
    queryFn: () => unwrap(api.sessions[':key'].focus.$get({ param: { key }, query })),
    staleTime: 2_000,
    gcTime: 10_000,
  };
}

type Walk = (among: 'matches' | 'findings', direction: 'next' | 'previous', find?: string) => void;

/** Selects the next or previous match or finding. Presses wait for each other, so none is lost to a slow reply. */
export function useWalk(sessionKey: string): Walk {
  const [client, router] = [useQueryClient(), useRouter()];
  const [focus] = useFocus();
  const { stepId, select } = useSelection();
  const queue = useRef(Promise.resolve());
  return (among, direction, find = focus.find) => {
    const move = async (): Promise<void> => {
      const { pathname, search } = router.latestLocation;
      const from = parseSessionSearch(search).step ?? stepId;
      const summary = await client.fetchQuery(summaryQuery(sessionKey, { ...focus, find }, from));
      const target = summary[among][direction];
      if (target && router.latestLocation.pathname === pathname) select(target, { replace: true });
    };
    // The bar shows the same query's error.
    queue.current = queue.current.then(move).catch(() => undefined);
  };
}
