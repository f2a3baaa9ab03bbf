import type { QueryClient, QueryKey } from '@tanstack/react-query';

/** Invalidation joins a query's first request instead of repeating it, although its reply may predate the change. */
export async function reload(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const opening = client
    .getQueryCache()
    .findAll({ queryKey, fetchStatus: 'fetching', predicate: ({ state }) => state.data === undefined });
  await client.invalidateQueries({ queryKey });
  await client.invalidateQueries({ predicate: (query) => opening.includes(query) });
}
