import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../http/api-error.ts';
import { createRouter, needs, replies, sessionParams } from '../http/route.ts';
import { jsonStream } from '../report/json-text.ts';
import { sessionReport } from '../report/report.ts';
import { sessionReportSchema } from '../schemas/report.ts';
import { sessionPageSchema } from '../schemas/summary.ts';
import type { Services } from '../services.ts';

const list = createRoute({
  method: 'get',
  path: '/sessions',
  summary: 'The queue: sessions, worst first',
  ...needs('read'),
  request: {
    query: z.object({
      limit: z.coerce.number<string>().int().min(1).max(1000).default(100),
      cursor: z.string().optional().openapi({ description: 'The `nextCursor` of the page before' }),
    }),
  },
  responses: replies(sessionPageSchema, 'One page, with the total of all pages'),
});

const report = createRoute({
  method: 'get',
  path: '/sessions/{key}/report',
  summary: 'One whole session, as `acs-console analyze` reports it',
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(sessionReportSchema, 'The session'),
});

export const sessionRoutes = ({ store, sessions }: Services) =>
  createRouter()
    .openapi(list, async (c) => c.json(await store.listSessions(c.var.principal.tenants, c.req.valid('query')), 200))
    .openapi(report, async (c) => {
      const { item, session } = found(
        await sessions.load(c.var.principal.tenants, c.req.valid('param').key),
        'session',
      );
      const body = jsonStream(sessionReport(session, item.analysisError));
      // Streamed, since a large session is longer than a string can be. The handler's type knows only c.json.
      return c.body(body, 200, { 'content-type': 'application/json' }) as never;
    });
