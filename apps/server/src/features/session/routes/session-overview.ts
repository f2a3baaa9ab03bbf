import { type QueueItem, quote } from '@acs/model';
import { slice } from '@acs/text';
import { conformanceProblems, findingGroups } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { rangeQuery } from '../../../platform/schemas/slice.ts';
import { summarizeFamily } from '../family-summary.ts';
import type { SessionNeeds } from '../needs.ts';
import { findingGroupPageSchema, overviewSchema, problemPageSchema } from '../schemas/session-overview.ts';

const overview = createRoute({
  method: 'get',
  path: '/sessions/{key}',
  summary: "A session's summary, blind spots and relatives",
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(overviewSchema, 'The overview, whose size does not grow with the session'),
});

const findings = createRoute({
  method: 'get',
  path: '/sessions/{key}/findings',
  summary: 'The findings of a session and its subagents, grouped by step, worst first',
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(200).extend({ step: z.string().optional() }) },
  responses: replies(findingGroupPageSchema, 'One page of groups'),
});

const conformance = createRoute({
  method: 'get',
  path: '/sessions/{key}/conformance',
  summary: "A session's conformance problems, or one step's",
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(200).extend({ step: z.string().optional() }) },
  responses: replies(problemPageSchema, 'One page of problems'),
});

export const sessionOverviewRoutes = ({ sessions }: SessionNeeds) =>
  createRouter()
    .openapi(overview, async (c) => {
      const { tenants } = c.var.principal;
      const { key } = c.req.valid('param');
      const family = found(await sessions.family(tenants, key), 'session');
      const members = membersOf(family);
      const below = family.items.slice(1);
      const parents = slice(await sessions.parents(tenants, key), (parent: QueueItem) => ({
        key: parent.key,
        id: quote(parent.id),
        agent: parent.agent?.name ?? null,
      }));
      const subagents = {
        total: below.length,
        omitted: family.omitted,
        absent: family.absent,
        findingCount: members.slice(1).reduce((sum, { session }) => sum + session.findings.length, 0),
        revision: below.reduce((latest, { revision }) => Math.max(latest, revision), 0),
      };
      const blindSpots = members[0]?.session.blindSpots ?? [];
      return c.json(
        { item: family.root.item, family: summarizeFamily(family.items, members), blindSpots, parents, subagents },
        200,
      );
    })
    .openapi(findings, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      return c.json(findingGroups(membersOf(family), c.req.valid('query')), 200);
    })
    .openapi(conformance, async (c) => {
      const { session } = found(await sessions.load(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const { step, ...range } = c.req.valid('query');
      return c.json(conformanceProblems(session, step, range), 200);
    });
