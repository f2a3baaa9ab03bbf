import { sessionCost } from '@acs/analysis';
import type { Cost } from '@acs/model';
import { slice } from '@acs/text';
import { holderOf } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import type { Family } from '../../../engine/sessions/sessions.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { costSchema } from '../../../platform/schemas/cost.ts';
import { blindSpotSchema } from '../../../platform/schemas/finding.ts';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { rangeQuery } from '../../../platform/schemas/slice.ts';
import type { SessionNeeds } from '../needs.ts';

const list = createRoute({
  method: 'get',
  path: '/sessions/{key}/members',
  summary: 'A session and its subagent sessions at any depth, each with its blind spots and its cost',
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(200) },
  responses: replies(
    z.object({
      items: z.array(holderSchema.extend({ blindSpots: z.array(blindSpotSchema).readonly(), cost: costSchema })),
      total: z.number(),
      cost: costSchema.openapi({ description: 'Of all of them. A response that several report counts once' }),
      partial: z
        .boolean()
        .openapi({ description: 'One is omitted, absent or reports no usage, so `cost` is a lower bound' }),
      omitted: z.number().openapi({ description: 'Subagent sessions past the cap, neither listed nor counted' }),
      absent: z.number().openapi({ description: 'Subagent sessions that one of them names, and that are not held' }),
    }),
    'One page, the session itself first',
  ),
});

const costs = new WeakMap<Family, Cost>();

/** Counted as one session, since a parent may report a model call that its subagent reports too. */
function costOf(family: Family): Cost {
  const sessions = family.members.map(({ session }) => session);
  const cost =
    costs.get(family) ??
    sessionCost({
      ...family.root.session,
      steps: sessions.flatMap(({ steps }) => steps),
      edges: sessions.flatMap(({ edges }) => edges),
    });
  costs.set(family, cost);
  return cost;
}

export const memberRoutes = ({ sessions }: SessionNeeds) =>
  createRouter().openapi(list, async (c) => {
    const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const members = membersOf(family);
    const { items, total } = slice(
      members,
      (member) => ({
        ...holderOf(members, member),
        blindSpots: member.session.blindSpots,
        cost: sessionCost(member.session),
      }),
      c.req.valid('query'),
    );
    const { omitted, absent } = family;
    const partial = omitted + absent > 0 || members.some(({ session }) => sessionCost(session).total.reports === 0);
    return c.json({ items: [...items], total, cost: costOf(family), partial, omitted, absent }, 200);
  });
