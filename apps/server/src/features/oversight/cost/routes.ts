import { turnCosts } from '@acs/analysis';
import { slice } from '@acs/text';
import { createRoute } from '@hono/zod-openapi';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { turnCostSchema } from '../../../platform/schemas/cost.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import type { OversightNeeds } from '../needs.ts';
import { costReport } from './report.ts';
import { costQuery, costReportSchema } from './schemas.ts';

const overview = createRoute({
  method: 'get',
  path: '/cost',
  summary: 'Cost in total, by session, by turn and per verified action',
  description: '`q` selects sessions, and `from` and `to` go by their start. `offset` and `limit` page every list.',
  ...needs('read'),
  request: { query: costQuery },
  responses: replies(costReportSchema, 'The totals, one page of each list, and what is left out'),
});

const byTurn = createRoute({
  method: 'get',
  path: '/sessions/{key}/cost',
  summary: "A session's cost by turn",
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(200) },
  responses: replies(sliceSchema(turnCostSchema), 'One page of turns'),
});

export const costRoutes = (services: OversightNeeds) =>
  createRouter()
    .openapi(overview, async (c) =>
      c.json(await costReport(services, c.var.principal.tenants, c.req.valid('query')), 200),
    )
    .openapi(byTurn, async (c) => {
      const { session } = found(
        await services.sessions.load(c.var.principal.tenants, c.req.valid('param').key),
        'session',
      );
      return c.json(
        slice([...turnCosts(session).values()], (turn) => turn, c.req.valid('query')),
        200,
      );
    });
