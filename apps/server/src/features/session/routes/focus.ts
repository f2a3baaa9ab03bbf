import { focusOn, summarizeFocus, tellCone, withPresentSteps } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import type { SessionNeeds } from '../needs.ts';
import { coneStorySchema, focusQuerySchema, focusSummarySchema } from '../schemas/focus.ts';

const focus = createRoute({
  method: 'get',
  path: '/sessions/{key}/focus',
  summary: 'What a filter hides in a session and its subagents, and the matches and findings either side of a step',
  ...needs('read'),
  request: { params: sessionParams, query: focusQuerySchema.extend({ step: z.string().optional() }) },
  responses: replies(focusSummarySchema, 'The counts, and the previous and next match and finding'),
});

const cone = createRoute({
  method: 'get',
  path: '/sessions/{key}/cone',
  summary: "A step's causes, effects or later attempts, across subagent sessions",
  ...needs('read'),
  request: {
    params: sessionParams,
    query: focusQuerySchema
      .pick({ cone: true, of: true, edges: true })
      .required({ cone: true, of: true })
      .extend({
        offset: z.coerce.number<string>().int().min(0).default(0),
        limit: z.coerce.number<string>().int().min(1).max(500).default(20),
      }),
  },
  responses: replies(coneStorySchema, 'Its size, the paths from outside inputs, and a page of its actions'),
});

export const focusRoutes = ({ sessions }: SessionNeeds) =>
  createRouter()
    .openapi(focus, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const { step, ...query } = withPresentSteps(membersOf(family), c.req.valid('query'));
      return c.json(summarizeFocus(membersOf(family), query, step), 200);
    })
    .openapi(cone, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const members = membersOf(family);
      const { offset, limit, ...query } = withPresentSteps(members, c.req.valid('query'));
      return c.json(tellCone(members, found(focusOn(members, query).cone, 'step'), { offset, limit }), 200);
    });
