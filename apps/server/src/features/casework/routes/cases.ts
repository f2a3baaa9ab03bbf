import { CASE_STATUSES, type Case, WORK_LIMITS } from '@acs/model';
import { slice } from '@acs/text';
import { findStep } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { found } from '../../../platform/errors.ts';
import { createRouter, type Env, jsonBody, needs, replies } from '../../../platform/http/route.ts';
import { actorOf } from '../../../platform/principal.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import type { CaseChange } from '../case-record.ts';
import { caseTimeline } from '../case-timeline.ts';
import type { CaseworkNeeds } from '../needs.ts';
import { caseFieldsSchema, caseParams, caseRowSchema, caseSchema, caseSummarySchema } from '../schemas.ts';

const { title, status, hold } = caseFieldsSchema.shape;
const keys = z.array(z.string()).max(WORK_LIMITS.caseSessions);
const reason = z
  .string()
  .max(WORK_LIMITS.note)
  .openapi({ description: 'Why the sessions of `add` are added. It goes into the history.' });
const place = z.strictObject({ sessionKey: z.string(), stepId: z.string() });
const seen = z
  .array(z.object({ key: z.string(), recordCount: z.int().min(0) }))
  .max(WORK_LIMITS.caseSessions)
  .openapi({ description: 'On closing: the records of each session that you saw. Any other counts as new.' });

const seenAt = z.int().min(0).openapi({
  description: "On closing: the case's `revision` as you saw it. Left out, subagents count as seen as they are now.",
});

const list = createRoute({
  method: 'get',
  path: '/cases',
  summary: 'Cases, the latest changed first',
  ...needs('read'),
  request: {
    query: rangeQuery(100).extend({ status: z.enum(CASE_STATUSES).optional(), tenant: z.string().optional() }),
  },
  responses: replies(sliceSchema(caseSummarySchema), 'One page'),
});

const create = createRoute({
  method: 'post',
  path: '/cases',
  summary: 'Open a case with sessions of one tenant, or with a pinned step',
  ...needs('work'),
  request: {
    body: jsonBody(z.strictObject({ title, add: keys.optional(), reason: reason.optional(), pin: place.optional() })),
  },
  responses: replies(caseSchema, 'The case'),
});

const read = createRoute({
  method: 'get',
  path: '/cases/{tenant}/{number}',
  summary: 'A case, with its sessions, pins and history',
  ...needs('read'),
  request: { params: caseParams },
  responses: replies(caseSchema, 'The case'),
});

const change = createRoute({
  method: 'patch',
  path: '/cases/{tenant}/{number}',
  summary: "Change a case's title, status, legal hold, sessions or pins",
  ...needs('work'),
  request: {
    params: caseParams,
    body: jsonBody(
      z
        .strictObject({ title: z.object({ was: z.string(), to: title }), status, hold, seen, seenAt })
        .extend({ add: keys, reason, remove: keys, pin: place, unpin: place })
        .partial(),
    ),
  },
  responses: replies(caseSchema, 'The case. A title that is no longer `was` is a conflict, and nothing is changed.'),
});

const timeline = createRoute({
  method: 'get',
  path: '/cases/{tenant}/{number}/timeline',
  summary: "The findings, pins and notes of a case's sessions and their subagents, earliest first",
  ...needs('read'),
  request: { params: caseParams, query: rangeQuery(200) },
  responses: replies(sliceSchema(caseRowSchema), 'One page'),
});

function noted(c: Context<Env>, shown: Case, detail = ''): Case {
  const sessions = shown.sessions.map(({ key }) => key);
  c.var.access.note({ tenants: [shown.tenant], sessions, detail: `Case ${shown.number}${detail}.` });
  return shown;
}

export function caseRoutes(services: CaseworkNeeds) {
  const { cases, sessions } = services;

  async function checkPin(c: Context<Env>, { pin }: CaseChange): Promise<void> {
    if (pin === undefined) return;
    const { session } = found(await sessions.load(c.var.principal.tenants, pin.sessionKey), 'session');
    found(findStep(session, pin.stepId), 'step');
  }

  return createRouter()
    .openapi(list, async (c) => c.json(await cases.list(c.var.principal.tenants, c.req.valid('query')), 200))
    .openapi(create, async (c) => {
      const { principal } = c.var;
      const { title, ...first } = c.req.valid('json');
      await checkPin(c, first);
      return c.json(noted(c, await cases.create(principal.tenants, title, first, actorOf(principal))), 200);
    })
    .openapi(read, async (c) =>
      c.json(noted(c, found(await cases.read(c.var.principal.tenants, c.req.valid('param')), 'case')), 200),
    )
    .openapi(change, async (c) => {
      const { principal } = c.var;
      const wanted = c.req.valid('json');
      await checkPin(c, wanted);
      const changed = await cases.change(principal.tenants, c.req.valid('param'), wanted, actorOf(principal));
      const held = wanted.hold === undefined ? '' : ` (${wanted.hold ? 'placed' : 'released'})`;
      return c.json(noted(c, changed, `: ${Object.keys(wanted).join(', ')}${held}`), 200);
    })
    .openapi(timeline, async (c) => {
      const shown = noted(c, found(await cases.read(c.var.principal.tenants, c.req.valid('param')), 'case'));
      return c.json(
        slice(await caseTimeline(services, shown), (row) => row, c.req.valid('query')),
        200,
      );
    });
}
