import { SORT_COLUMNS, stepList, withPresentSteps } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import type { SessionNeeds } from '../needs.ts';
import { focusQuerySchema } from '../schemas/focus.ts';
import { stepListSchema } from '../schemas/step-list.ts';

const instant = z.coerce.number<string>().optional().openapi({ description: 'Milliseconds from the first step' });

const list = createRoute({
  method: 'get',
  path: '/sessions/{key}/list',
  summary: "A window of the steps of a session and its subagents' sessions, with their times, sorted and filtered",
  ...needs('read'),
  request: {
    params: sessionParams,
    query: focusQuerySchema.extend({
      sort: z.enum(SORT_COLUMNS).default('position'),
      order: z.enum(['asc', 'desc']).default('asc'),
      t0: instant,
      t1: instant,
      step: z.string().optional().openapi({ description: 'A step to locate among the rows' }),
      offset: z.coerce.number<string>().int().min(0).default(0),
      count: z.coerce.number<string>().int().min(0).max(500).default(200),
    }),
  },
  responses: replies(stepListSchema, "The rows, and each party's activity over the whole session"),
});

export const stepListRoutes = ({ sessions }: SessionNeeds) =>
  createRouter().openapi(list, async (c) => {
    const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const { t0, t1, ...query } = withPresentSteps(membersOf(family), c.req.valid('query'));
    const period = { from: t0 ?? -Infinity, to: t1 ?? Infinity };
    return c.json(stepList(membersOf(family), { ...query, period }), 200);
  });
