import { setImmediate } from 'node:timers/promises';
import { turnCosts } from '@acs/analysis';
import type { Filter } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import { slice } from '@acs/text';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { actionCostSchema, amountSchema, turnCostSchema } from '../../../platform/schemas/cost.ts';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import type { OversightNeeds } from '../needs.ts';
import { type CostDistribution, type CostMark, costDistribution, markOf } from './distribution.ts';

const MAX_SESSIONS = 100_000;
const PAGE = 1000;
const WITH_ACTIONS: Filter = { op: 'term', field: 'kind', value: 'action.executed' };

const marks = sliceSchema<CostMark>(
  actionCostSchema
    .extend({ key: z.string(), id: quotedSchema, agent: quotedSchema.nullable(), perActionMicroUsd: amountSchema })
    .openapi('CostMark'),
);

const distributionSchema: z.ZodType<CostDistribution> = z.object({
  counted: marks,
  verifiedActions: z.number(),
  costMicroUsd: amountSchema,
  retryMicroUsd: amountSchema,
  perAction: z.object({ mean: z.string(), median: z.string(), p90: z.string(), max: z.string() }).nullable(),
  unverified: marks,
  unverifiedMicroUsd: amountSchema,
  unpriced: marks,
  unread: z.number(),
  withoutActions: z.number(),
});

const distribution = createRoute({
  method: 'get',
  path: '/cost',
  summary: 'Cost per verified action across sessions',
  ...needs('read'),
  responses: replies(distributionSchema, 'The distribution, its denominator and what it leaves out'),
});

const byTurn = createRoute({
  method: 'get',
  path: '/sessions/{key}/cost',
  summary: "A session's cost by turn",
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(200) },
  responses: replies(sliceSchema(turnCostSchema), 'One page of turns'),
});

async function readDistribution(store: Store, tenants: Tenants): Promise<CostDistribution> {
  const read: CostMark[] = [];
  let cursor: string | undefined;
  let matching = 0;
  do {
    const page = await store.listSessions(tenants, { filter: WITH_ACTIONS, limit: PAGE, cursor });
    read.push(...page.items.flatMap((item) => markOf(item) ?? []));
    matching = page.total;
    cursor = page.nextCursor ?? undefined;
    await setImmediate();
  } while (cursor !== undefined && read.length < MAX_SESSIONS);
  const { total } = await store.listSessions(tenants, { limit: 1 });
  return {
    ...costDistribution(read),
    unread: Math.max(0, matching - read.length),
    withoutActions: Math.max(0, total - matching),
  };
}

export const costRoutes = ({ store, sessions }: OversightNeeds) =>
  createRouter()
    .openapi(distribution, async (c) => c.json(await readDistribution(store, c.var.principal.tenants), 200))
    .openapi(byTurn, async (c) => {
      const { session } = found(await sessions.load(c.var.principal.tenants, c.req.valid('param').key), 'session');
      return c.json(
        slice([...turnCosts(session).values()], (turn) => turn, c.req.valid('query')),
        200,
      );
    });
