import { createRoute } from '@hono/zod-openapi';
import { sessionReport } from '../../../engine/sessions/report.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { jsonStream } from '../../../platform/json-text.ts';
import type { SessionNeeds } from '../needs.ts';
import { sessionReportSchema } from '../schemas/report.ts';

const report = createRoute({
  method: 'get',
  path: '/sessions/{key}/report',
  summary: 'One whole session, as `acs-console analyze` reports it',
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(sessionReportSchema, 'The session'),
});

export const reportRoutes = ({ sessions }: SessionNeeds) =>
  createRouter().openapi(report, async (c) => {
    const { item, session } = found(await sessions.load(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const body = jsonStream(sessionReport(session, item.analysisError));
    // Streamed, since a large session is longer than a string can be. The handler's type knows only c.json.
    return c.body(body, 200, { 'content-type': 'application/json' }) as never;
  });
