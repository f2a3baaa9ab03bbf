import { createRoute, z } from '@hono/zod-openapi';
import { withFamilies } from '../../../engine/sessions/family-findings.ts';
import { removedFor, resolveLink } from '../../../engine/sessions/resolve-link.ts';
import { createRouter, needs, replies } from '../../../platform/http/route.ts';
import { queueItemSchema } from '../../../platform/schemas/summary.ts';
import { tombstoneSchema } from '../../../platform/schemas/triage.ts';
import type { SessionNeeds } from '../needs.ts';

const resolve = createRoute({
  method: 'get',
  path: '/resolve',
  summary: 'Find the session and step that the ids in an alert name',
  ...needs('read'),
  request: {
    query: z
      .object({
        session: z.string().optional(),
        request: z.string().optional(),
        correlation_uid: z.string().optional().openapi({ description: '`<session id>:<request id>`' }),
        tenant: z.string().optional(),
        key: z.string().optional().openapi({ description: "The console's key for the session, in place of its id" }),
        step: z.string().optional().openapi({ description: "The console's id for the step, in place of a request" }),
      })
      .refine((link) => link.session || link.correlation_uid || link.key, {
        path: ['session'],
        message: 'give it or correlation_uid',
      }),
  },
  responses: replies(
    z.object({
      matches: z.array(z.object({ session: queueItemSchema, stepId: z.string().nullable() })),
      removed: z.array(tombstoneSchema),
    }),
    'Every permitted match. `stepId` is null where no request was named or the session lacks it.',
  ),
});

export const resolveRoutes = ({ store }: SessionNeeds) =>
  createRouter().openapi(resolve, async (c) => {
    const asked = [store, c.var.principal.tenants, c.req.valid('query')] as const;
    const found = await resolveLink(...asked);
    const sessions = await withFamilies(
      store,
      c.var.principal.tenants,
      found.map(({ session }) => session),
    );
    const matches = found.map((match, index) => ({ ...match, session: sessions[index] ?? match.session }));
    return c.json({ matches, removed: await removedFor(...asked) }, 200);
  });
