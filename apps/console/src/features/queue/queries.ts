import type { QueueItem, SessionPage } from '@acs/model';
import { type InfiniteData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { api, unwrap } from '#lib/api.ts';

const PAGE_SIZE = 100;
const REFRESH_MS = 15_000;

export interface Queue {
  readonly items: readonly QueueItem[];
  readonly total: number;
}

/** New evidence can move a session from one page to the next between two requests; it is listed once. */
const joinPages = ({ pages }: InfiniteData<SessionPage>): Queue => ({
  items: [...new Map(pages.flatMap((page) => page.items).map((item) => [item.key, item])).values()],
  total: pages.at(-1)?.total ?? 0,
});

export function useQueue(): UseInfiniteQueryResult<Queue> {
  return useInfiniteQuery({
    queryKey: ['queue'],
    queryFn: ({ pageParam: cursor, signal }): Promise<SessionPage> =>
      unwrap(api.sessions.$get({ query: { limit: String(PAGE_SIZE), cursor } }, { init: { signal } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
    select: joinPages,
    refetchInterval: REFRESH_MS,
    // Long enough that Back from an investigation finds the pages that were loaded.
    gcTime: 60 * 60_000,
  });
}
