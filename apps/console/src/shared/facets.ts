import type { ListedField } from '@acs/model';
import type { Scope } from '@acs/query';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, unwrap } from './api.ts';
import type { QueueSearch } from './queue-search.ts';

/** Nothing in the queue moves unless the analyst asks: see `useChanges`. */
export const STILL = { refetchOnWindowFocus: false, refetchOnReconnect: false } as const;

export type Facet = InferResponseType<typeof api.facets.$get, 200>['facets'][number];

interface FacetRequest extends QueueSearch {
  readonly fields: readonly ListedField[];
  readonly limit: number;
  readonly scope?: Scope;
  readonly containing?: string;
}

/** With no fields it asks nothing. */
export function useFacets({ fields, limit, ...rest }: FacetRequest): UseQueryResult<readonly Facet[]> {
  const query = { ...rest, fields: fields.join(), limit: String(limit) };
  return useQuery({
    ...STILL,
    enabled: fields.length > 0,
    queryKey: ['queue', 'facets', query],
    queryFn: async ({ signal }) => (await unwrap(api.facets.$get({ query }, { init: { signal } }))).facets,
    placeholderData: keepPreviousData,
  });
}
