import type { Filter } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import { z } from '@hono/zod-openapi';
import { horizonOf, type Search } from './search.ts';

export const aheadSchema = z.object({ from: z.number(), sessions: z.number() }).optional().openapi({
  description:
    'Sessions left out, whole or in part, because they are dated at or after `from`, where a range from `now-…` ends. Absent if there are none',
});
export type Ahead = z.infer<typeof aheadSchema>;

/** From the index alone, so unlike a search by step it also answers during a rebuild. */
export const hasStepFrom = (from: number): Filter => ({
  op: 'and',
  of: [{ op: 'steps_around', from }, { op: 'first_step' }],
});

/** What a "last N" period leaves out by ending. `beyond` selects what the caller would count from a given time on. */
export async function aheadOf(
  store: Store,
  tenants: Tenants,
  search: Search,
  now: number,
  beyond: (from: number) => Filter,
): Promise<Ahead> {
  const from = horizonOf(search, now);
  if (from === undefined) return undefined;
  const sessions = await store.countSessions(tenants, beyond(from));
  return sessions > 0 ? { from, sessions } : undefined;
}
