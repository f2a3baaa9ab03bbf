import { parseQuery, QUERY_LIMITS, splitClauses } from '@acs/query';
import type { Store, Tenants } from '@acs/store';
import { VALUE_KIND_WORDS } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { tenantsIn } from '../../../engine/analysis/rechecker.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, jsonBody, needs, replies } from '../../../platform/http/route.ts';
import { homeTenant } from '../../../platform/principal.ts';
import type { QueueNeeds } from '../needs.ts';
import { withDigests } from '../with-digests.ts';

/** A POST, so that the value is in no address. */
const digests = createRoute({
  method: 'post',
  path: '/digests',
  summary: 'A query with digests in place of the addresses, hosts and IBANs that were typed into it',
  ...needs('reveal'),
  request: {
    query: z.object({ key: z.string().optional().openapi({ description: "For this session's tenant alone" }) }),
    body: jsonBody(z.object({ q: z.string().max(QUERY_LIMITS.length) })),
  },
  responses: replies(z.object({ q: z.string() }), 'A query for any route that takes one'),
});

/** The caller's that hold sessions, or the one that the query requires. */
async function tenantsFor(store: Store, own: Tenants, q: string): Promise<string[]> {
  const held = await tenantsIn(store, own);
  const asked = splitClauses(q).map((clause) => parseQuery(clause).filter);
  const named = held.filter((name) =>
    asked.some((each) => each?.op === 'term' && each.field === 'tenant' && each.value === name),
  );
  if (named.length > 0) return named;
  return held.length > 0 ? held.sort() : [own === 'all' ? homeTenant(own) : (own[0] ?? '')];
}

export const digestRoutes = ({ store }: QueueNeeds) =>
  createRouter().openapi(digests, async (c) => {
    const [{ key }, { q: typed }, own] = [c.req.valid('query'), c.req.valid('json'), c.var.principal.tenants];
    const tenants = key
      ? [found((await store.getSessions(own, [key]))[0], 'session').item.tenant]
      : await tenantsFor(store, own, typed);
    const { q, kinds } = await withDigests(store, tenants, typed);
    const sought = [...new Set(kinds)].map((kind) => VALUE_KIND_WORDS[kind]).join(', ');
    c.var.access.note({ detail: sought ? `Typed ${sought}.` : 'Nothing in it was a value.' });
    return c.json({ q }, 200);
  });
