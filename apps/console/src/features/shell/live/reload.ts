import type { QueryClient, QueryKey } from '@tanstack/react-query';

/** Invalidation joins a query's first request instead of repeating it, although its reply may predate the change. */
export async function reload(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const opening = client
    .getQueryCache()
    .findAll({ queryKey, fetchStatus: 'fetching', predicate: ({ state }) => state.data === undefined });
  await client.invalidateQueries({ queryKey });
  await client.invalidateQueries({ predicate: (query) => opening.includes(query) });
}

/**
 * Takes stamps, and reloads after each new one. One round runs at a time, so that steady traffic cannot keep cancelling
 * a slow request, and then rests for `rest` times as long as it took.
 */
export function follower(client: QueryClient, queryKey: QueryKey, rest: number): (stamp: string) => Promise<void> {
  let latest: string | undefined;
  let handled: string | undefined;
  let isBusy = false;
  return async (stamp) => {
    latest = stamp;
    if (isBusy) return;
    isBusy = true;
    while (handled !== latest && !document.hidden) {
      handled = latest;
      const began = performance.now();
      await reload(client, queryKey);
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest * (performance.now() - began)));
    }
    isBusy = false;
  };
}
