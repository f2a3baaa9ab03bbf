import { markFlow, namedValues } from '@acs/analysis';
import { slice } from '@acs/text';
import { FLOW_DIRECTIONS, familyIndex, findFlow, otherValues, stepFlows } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies } from '../../../platform/http/route.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import { locate, stepParams as params, withinQuery } from '../locate-step.ts';
import type { SessionNeeds } from '../needs.ts';
import { flowPageSchema, markedFlowSchema, namedValuesSchema } from '../schemas/flows.ts';
import { digestsFor, stepPieces } from '../step-pieces.ts';

const pageQuery = rangeQuery(200).extend(withinQuery.shape);

const flows = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/flows',
  summary: "Where a step's arguments came from (`in`), or where what it took in went (`out`)",
  ...needs('read'),
  request: { params, query: pageQuery.extend({ direction: z.enum(FLOW_DIRECTIONS) }) },
  responses: replies(flowPageSchema, 'One page of flows, which are inferred from equal text'),
});

const revealFlow = createRoute({
  method: 'post',
  path: '/sessions/{key}/steps/{step}/flows/reveal',
  summary: "Excerpts of an argument and of its source, with the flow's values marked",
  ...needs('reveal'),
  request: {
    params,
    query: withinQuery.extend({ flow: z.string().openapi({ description: 'The `id` of a flow into the step' }) }),
  },
  responses: replies(markedFlowSchema, 'Untrusted text, as it was written'),
});

const values = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/values',
  summary: "The digests of a step's addresses, hosts and IBANs, less those that its flows give",
  ...needs('read'),
  request: { params, query: pageQuery },
  responses: replies(sliceSchema(z.string()), 'One page of digests, for the search field `value`'),
});

const revealValues = createRoute({
  method: 'post',
  path: '/sessions/{key}/steps/{step}/values/reveal',
  summary: 'What one page of those digests stands for',
  ...needs('reveal'),
  request: { params, query: pageQuery },
  responses: replies(z.object({ values: namedValuesSchema }), 'Untrusted text, in the form in which it is compared'),
});

export const flowRoutes = (services: SessionNeeds) =>
  createRouter()
    .openapi(flows, async (c) => {
      const { within, direction, ...range } = c.req.valid('query');
      const { family, step } = await locate(services, c.var.principal.tenants, c.req.valid('param'), within);
      return c.json(stepFlows(family, step.id, direction, range), 200);
    })
    .openapi(revealFlow, async (c) => {
      const { within, flow: id } = c.req.valid('query');
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'), within);
      const { tenants, family, home, step } = at;
      const flow = found(findFlow(family, step.id, id), 'flow');
      const source = familyIndex(family).rowOf.get(flow.from ?? '');
      if (source) c.var.access.note({ sessions: [source.member.key] });
      const pieces = [
        ...(await stepPieces(services, tenants, { member: home, step }, flow.records.slice(0, 1))),
        ...(source && source.step !== step ? await stepPieces(services, tenants, source, flow.records.slice(1)) : []),
      ];
      return c.json(markFlow(flow, pieces, await digestsFor(services, tenants, home.key)), 200);
    })
    .openapi(values, async (c) => {
      const { within, ...range } = c.req.valid('query');
      const { family, step } = await locate(services, c.var.principal.tenants, c.req.valid('param'), within);
      return c.json(slice(otherValues(family, step), String, range), 200);
    })
    .openapi(revealValues, async (c) => {
      const { within, ...range } = c.req.valid('query');
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'), within);
      const { tenants, family, home, step } = at;
      const { items } = slice(otherValues(family, step), String, range);
      const pieces = await stepPieces(services, tenants, { member: home, step });
      return c.json({ values: namedValues(items, pieces, await digestsFor(services, tenants, home.key)) }, 200);
    });
