import type { Tenants } from '@acs/store';
import { COMPARE_SHOWS, type Comparison, compareRows, compareSessions } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { familyLedTo } from '../../../engine/sessions/former-keys.ts';
import { membersOf } from '../../../engine/sessions/members.ts';
import type { Family } from '../../../engine/sessions/sessions.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { filterOf, searchSchema } from '../../../platform/http/search.ts';
import { rangeQuery } from '../../../platform/schemas/slice.ts';
import { comparable } from '../comparable.ts';
import { summarizeFamily } from '../family-summary.ts';
import type { SessionNeeds } from '../needs.ts';
import { candidatesSchema, compareRowsSchema, comparisonSchema } from '../schemas/compare.ts';

const sides = z.object({ a: sessionParams.shape.key, b: sessionParams.shape.key });

const summary = createRoute({
  method: 'get',
  path: '/compare',
  summary: 'What differs between two sessions, with their subagents',
  ...needs('read'),
  request: { query: sides },
  responses: replies(comparisonSchema, 'Both sessions, and the values that only one of them holds'),
});

const rows = createRoute({
  method: 'get',
  path: '/compare/rows',
  summary: "Two sessions' steps, aligned by kind and tool",
  ...needs('read'),
  request: {
    query: rangeQuery(200).extend({
      ...sides.shape,
      show: z.enum(COMPARE_SHOWS).default('folded'),
      open: z
        .string()
        .regex(/^\d+(\.\d+)*$/, 'give numbers joined by dots')
        .optional()
        .openapi({ description: 'The `index` of each fold to open, joined by dots' }),
    }),
  },
  responses: replies(compareRowsSchema, 'One window of rows'),
});

const candidates = createRoute({
  method: 'get',
  path: '/sessions/{key}/comparable',
  summary: 'Sessions to compare this one with: the matches of `q`, or else other runs of its agent',
  ...needs('read'),
  request: { params: sessionParams, query: searchSchema.pick({ q: true }) },
  responses: replies(candidatesSchema, 'Those without findings first, then the most alike'),
});

/** Each session's latest comparison. It goes when the session leaves the cache of loaded sessions. */
const latest = new WeakMap<Family, WeakMap<Family, Comparison>>();

async function compare(
  services: SessionNeeds,
  tenants: Tenants,
  keys: z.infer<typeof sides>,
): Promise<{ a: Family; b: Family; comparison: Comparison }> {
  const a = found(await familyLedTo(services, tenants, keys.a), 'session');
  const b = found(await familyLedTo(services, tenants, keys.b), 'session');
  const comparison = latest.get(a)?.get(b) ?? compareSessions(membersOf(a), membersOf(b));
  latest.set(a, new WeakMap([[b, comparison]]));
  return { a, b, comparison };
}

export const compareRoutes = (services: SessionNeeds) =>
  createRouter()
    .openapi(summary, async (c) => {
      const { a, b, comparison } = await compare(services, c.var.principal.tenants, c.req.valid('query'));
      const families = { a: summarizeFamily(a.items, membersOf(a)), b: summarizeFamily(b.items, membersOf(b)) };
      const rest = { omitted: a.omitted + b.omitted, revision: `${a.revision}.${b.revision}` };
      return c.json({ a: a.root.item, b: b.root.item, families, summary: comparison.summary, ...rest }, 200);
    })
    .openapi(rows, async (c) => {
      const query = c.req.valid('query');
      const compared = await compare(services, c.var.principal.tenants, query);
      const open = query.open?.split('.').map(Number) ?? [];
      return c.json(compareRows(compared.comparison, { ...query, open }), 200);
    })
    .openapi(candidates, async (c) => {
      const { tenants } = c.var.principal;
      const family = found(await services.sessions.family(tenants, c.req.valid('param').key), 'session');
      const filter = filterOf(c.req.valid('query'), services.now());
      return c.json(await comparable(services, tenants, family, filter), 200);
    });
