import { createRoute, z } from '@hono/zod-openapi';
import { withFamilies } from '../../../engine/sessions/family-findings.ts';
import { listed } from '../../../engine/sessions/listed.ts';
import { withTriage } from '../../../engine/work/marks.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { filterOf, narrowed, searchSchema } from '../../../platform/http/search.ts';
import { sessionPageSchema } from '../../../platform/schemas/summary.ts';
import { matchingStep } from '../matching-step.ts';
import type { QueueNeeds } from '../needs.ts';

const PAGE = 100;

const list = createRoute({
  method: 'get',
  path: '/sessions',
  summary: 'The queue: sessions, worst first',
  ...needs('read'),
  request: {
    query: searchSchema.extend({
      limit: z
        .preprocess((text: string | undefined) => text || PAGE, z.coerce.number().int().min(1).max(1000))
        .optional()
        .openapi({ type: 'integer', minimum: 1, maximum: 1000, default: PAGE }),
      cursor: z.string().optional().openapi({ description: 'The `nextCursor` of the page before' }),
    }),
  },
  responses: replies(sessionPageSchema, 'One page, with the total of all pages'),
});

const changes = createRoute({
  method: 'get',
  path: '/changes',
  summary: 'How the matches have changed since a page of the queue was read',
  ...needs('read'),
  request: {
    query: searchSchema.extend({
      after: z.coerce.number<string>().int().min(0).openapi({ description: 'The `revision` of that page' }),
    }),
  },
  responses: replies(
    z.object({ changed: z.number(), total: z.number() }),
    'The new or changed matches, and all matches',
  ),
});

const match = createRoute({
  method: 'get',
  path: '/sessions/{key}/match',
  summary: 'The step of a session that best answers a query',
  ...needs('read'),
  request: { params: sessionParams, query: searchSchema },
  responses: replies(z.object({ stepId: z.string().nullable() }), '`null` if no step holds anything that is asked for'),
});

export const queueRoutes = ({ store, sessions, now }: QueueNeeds) =>
  createRouter()
    .openapi(list, async (c) => {
      const { limit = PAGE, cursor, ...search } = c.req.valid('query');
      const filter = filterOf(search, now());
      const { tenants } = c.var.principal;
      const page = await store.listSessions(tenants, { filter, limit, cursor });
      const items = await withFamilies(store, tenants, await withTriage(store, tenants, page.items.map(listed)));
      return c.json({ ...page, items }, 200);
    })
    .openapi(changes, async (c) => {
      const { after, ...search } = c.req.valid('query');
      const { tenants } = c.var.principal;
      const filter = filterOf(search, now());
      const changed = await store.countSessions(tenants, narrowed(filter, { op: 'changed', after }));
      return c.json({ changed, total: await store.countSessions(tenants, filter) }, 200);
    })
    .openapi(match, async (c) => {
      const filter = filterOf(c.req.valid('query'), now());
      const { session } = found(await sessions.load(c.var.principal.tenants, c.req.valid('param').key), 'session');
      return c.json({ stepId: matchingStep(session, filter) }, 200);
    });
