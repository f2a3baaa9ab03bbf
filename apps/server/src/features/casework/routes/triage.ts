import { CLASSIFICATIONS, type TriageOutcome, WORK_LIMITS } from '@acs/model';
import { slice } from '@acs/text';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../../../platform/errors.ts';
import { createRouter, jsonBody, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { actorOf } from '../../../platform/principal.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import { runtimeLossSchema, tombstoneSchema } from '../../../platform/schemas/triage.ts';
import type { CaseworkNeeds } from '../needs.ts';
import { removalsAt } from '../removals.ts';
import { historyEntrySchema, triageSchema } from '../schemas.ts';

const statusSchema = z.union([
  z.strictObject({ to: z.enum(['new', 'in_progress']) }),
  z.strictObject({
    to: z.literal('closed'),
    classification: z.enum(CLASSIFICATIONS),
    note: z.string().trim().max(WORK_LIMITS.note).optional().openapi({ description: 'Left out, each keeps its own' }),
  }),
]);

const targetSchema = z.object({
  key: z.string(),
  revision: z.int().min(0),
  recordCount: z.int().min(0),
  subagents: z
    .object({ revision: z.int().min(0) })
    .optional()
    .openapi({
      description:
        "The `revision` of the queue's page, or that of the overview's `subagents`. Left out, they count as seen as they are now",
    }),
  statusVersion: z.int().min(0),
  owner: z.string().nullable(),
  keepNote: z.boolean().optional().openapi({ description: 'If it has a closing note, that stays in place of `note`' }),
});

const change = createRoute({
  method: 'post',
  path: '/triage',
  summary: 'Set the status or the owner of one or more sessions',
  description:
    'Name each session as you last saw it, from its queue item and its `triage`. Later evidence counts as new.',
  ...needs('work'),
  request: {
    body: jsonBody(
      z.strictObject({
        sessions: z.array(targetSchema).min(1).max(WORK_LIMITS.bulk),
        status: statusSchema.optional(),
        owner: z.string().trim().min(1).max(WORK_LIMITS.owner).nullable().optional(),
      }),
    ),
  },
  responses: replies(
    z.object({
      outcomes: z.array(
        z.object({
          key: z.string(),
          outcome: z.enum(['changed', 'unchanged', 'conflict', 'not_found']),
          triage: triageSchema.nullable(),
        }),
      ),
    }),
    'One outcome for each session, in order. A conflict changes nothing of that session.',
  ),
});

const read = createRoute({
  method: 'get',
  path: '/sessions/{key}/triage',
  summary: "A session's status, owner and cases, with the latest entry of their history",
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(triageSchema, "The analysts' work, which is no part of the evidence"),
});

const history = createRoute({
  method: 'get',
  path: '/sessions/{key}/history',
  summary: "The history of a session's triage, latest first",
  ...needs('read'),
  request: { params: sessionParams, query: rangeQuery(100) },
  responses: replies(sliceSchema(historyEntrySchema), 'One page'),
});

const removal = createRoute({
  method: 'get',
  path: '/sessions/{key}/removal',
  summary: 'Whether retention has removed evidence of a session, or runtime records of its subagents',
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(
    z.object({ removed: tombstoneSchema.nullable(), inSubagents: runtimeLossSchema.nullable() }),
    '`null` if it has not',
  ),
});

export const triageRoutes = ({ store, triage }: CaseworkNeeds) =>
  createRouter()
    .openapi(change, async (c) => {
      const { principal } = c.var;
      const { sessions, ...wanted } = c.req.valid('json');
      c.var.access.note({ sessions: sessions.map(({ key }) => key) });
      const outcomes: TriageOutcome[] = [];
      for (const target of sessions)
        outcomes.push(await triage.change(principal.tenants, target, wanted, actorOf(principal)));
      const asked = [wanted.status && `Status ${wanted.status.to}.`, wanted.owner !== undefined && 'Owner.'];
      c.var.access.note({ detail: asked.filter(Boolean).join(' ') });
      return c.json({ outcomes }, 200);
    })
    .openapi(read, async (c) => {
      const whole = found(await triage.read(c.var.principal.tenants, c.req.valid('param').key), 'session');
      return c.json({ ...whole, history: whole.history.slice(-1) }, 200);
    })
    .openapi(history, async (c) => {
      const whole = found(await triage.read(c.var.principal.tenants, c.req.valid('param').key), 'session');
      return c.json(
        slice(whole.history.toReversed(), (entry) => entry, c.req.valid('query')),
        200,
      );
    })
    .openapi(removal, async (c) =>
      c.json(await removalsAt(store, c.var.principal.tenants, c.req.valid('param').key), 200),
    );
