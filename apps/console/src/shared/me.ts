import type { Permission } from '@acs/model';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './api.ts';

/** Fixed for a sign-in, and signing in or out reloads the page. */
export const meQuery = queryOptions({
  queryKey: ['me'],
  queryFn: () => unwrap(api.me.$get()),
  staleTime: Number.POSITIVE_INFINITY,
});

/** For leaving out controls; the server is what enforces. False until it has answered. */
export function useCan(permission: Permission): boolean {
  return useQuery(meQuery).data?.permissions.includes(permission) ?? false;
}
