import { DEMO_TENANT } from '@acs/model';
import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { ApiError } from '../../../platform/errors.ts';
import { createRouter, type Env, needs, replies } from '../../../platform/http/route.ts';
import { holdsTenant } from '../../../platform/principal.ts';
import type { Demo } from './demo.ts';

const demo = {
  path: '/demo',
  responses: replies(z.object({ sessions: z.number() }), 'How many demo sessions there are'),
} as const;

const request = {
  query: z.object({
    work: z.literal('delete').optional().openapi({
      description:
        "Deletes the demo's cases, notes, triage, views, rules and mutes too. Without it, any of them is a conflict.",
    }),
  }),
};

const status = createRoute({ ...demo, method: 'get', summary: 'Count the demo sessions', ...needs('read') });
const load = createRoute({
  ...demo,
  request,
  method: 'post',
  summary: 'Replace the demo data with a fresh set',
  ...needs('admin'),
});
const remove = createRoute({ ...demo, request, method: 'delete', summary: 'Remove the demo data', ...needs('admin') });

export function demoRoutes({ demo }: { readonly demo: Demo }) {
  const counted = async (c: Context<Env>) => ({ sessions: await demo.count(c.var.principal.tenants) });

  async function change(c: Context<Env>, how: 'load' | 'remove', work?: 'delete'): ReturnType<typeof counted> {
    if (!holdsTenant(c.var.principal, DEMO_TENANT))
      throw new ApiError('forbidden', `This needs the tenant ${DEMO_TENANT}.`);
    await demo[how]({ work, onWork: (lost) => c.var.access.note({ detail: `With people's work: ${lost}.` }) });
    return counted(c);
  }

  return createRouter()
    .openapi(status, async (c) => c.json(await counted(c), 200))
    .openapi(load, async (c) => c.json(await change(c, 'load', c.req.valid('query').work), 200))
    .openapi(remove, async (c) => c.json(await change(c, 'remove', c.req.valid('query').work), 200));
}
