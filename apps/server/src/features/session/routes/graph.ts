import { cutWindow, drawGraph, graphOf, withPresentSteps, withWorstFinding } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import type { Family } from '../../../engine/sessions/sessions.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import type { SessionNeeds } from '../needs.ts';
import { focusQuerySchema } from '../schemas/focus.ts';
import { rowsSchema } from '../schemas/graph.ts';

const MAX_ROWS = 500;
const place = z.coerce.number<string>().int().min(0).optional();
const overlay = z.enum(['on', 'off']).default('on');

const windowQuery = (rows: number) =>
  focusQuerySchema.extend({
    step: z.string().optional().openapi({ description: 'The selected step; by default that of the worst finding' }),
    from: place.openapi({ description: 'The first row. Without `from` or `y` the window is centred on the step' }),
    y: place.openapi({ description: 'The height to centre on, in pixels' }),
    count: z.coerce.number<string>().int().min(1).max(MAX_ROWS).default(rows),
    folds: z.string().optional().openapi({ description: "`none`, `all`, or the value in the session page's URL" }),
    bypasses: overlay,
    failures: overlay,
    provenance: overlay,
  });

const rows = createRoute({
  method: 'get',
  path: '/sessions/{key}/rows',
  summary: "A window of the laid-out graph of a session and its subagents' sessions",
  ...needs('read'),
  request: { params: sessionParams, query: windowQuery(128) },
  responses: replies(rowsSchema, 'The rows, what is drawn beside them, and the extent of the whole graph'),
});

const image = createRoute({
  method: 'get',
  path: '/sessions/{key}/image',
  summary: 'A window of the graph as an SVG image',
  ...needs('read'),
  request: { params: sessionParams, query: windowQuery(MAX_ROWS) },
  responses: { 200: { description: 'The image', content: { 'image/svg+xml': { schema: z.string() } } } },
});

/** That of the worst finding in any member, or else the first. */
function openingStep({ root, members }: Family): { stepId: string | undefined; sessionKey: string } {
  const { item, session } = withWorstFinding(members, (member) => member.item.worstFinding) ?? root;
  return { stepId: item.worstFinding?.stepId ?? session.steps[0]?.id, sessionKey: item.key };
}

export const graphRoutes = ({ sessions }: SessionNeeds) =>
  createRouter()
    .openapi(rows, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const query = withPresentSteps(membersOf(family), c.req.valid('query'));
      const opening = openingStep(family);
      const stepId = query.step ?? opening.stepId;
      const window = cutWindow(graphOf(membersOf(family), query, stepId), { ...query, stepId });
      return c.json(
        {
          ...window,
          openingStepId: opening.stepId ?? null,
          openingSessionKey: opening.sessionKey,
          omittedSessions: family.omitted,
          revision: family.revision,
        },
        200,
      );
    })
    .openapi(image, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const query = withPresentSteps(membersOf(family), c.req.valid('query'));
      const stepId = query.step ?? openingStep(family).stepId;
      return c.body(drawGraph(graphOf(membersOf(family), query, stepId), { ...query, stepId }, family.omitted), 200, {
        'content-type': 'image/svg+xml; charset=utf-8',
        'content-disposition': `attachment; filename="acs-graph-${family.root.item.key}.svg"`,
      });
    });
