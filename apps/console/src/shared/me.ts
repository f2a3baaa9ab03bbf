import type { Permission } from '@acs/model';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { drafts } from '#lib/use-draft.ts';
import { api, unwrap } from './api.ts';

/** Fixed for a sign-in, and signing in or out reloads the page. */
export const meQuery = queryOptions({
  queryKey: ['me'],
  async queryFn() {
    const me = await unwrap(api.me.$get());
    drafts.claim(me.id);
    return me;
  },
  staleTime: Number.POSITIVE_INFINITY,
});

/** For leaving out controls; the server is what enforces. False until it has answered. */
export function useCan(permission: Permission): boolean {
  return useQuery(meQuery).data?.permissions.includes(permission) ?? false;
}
