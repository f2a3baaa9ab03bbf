import { DEMO_TENANT } from '@acs/model';
import { createRoute, z } from '@hono/zod-openapi';
import { ApiError } from '../../../platform/errors.ts';
import { createRouter, needs, replies } from '../../../platform/http/route.ts';
import { holdsTenant, type Principal } from '../../../platform/principal.ts';
import type { Demo } from './demo.ts';

const demo = {
  path: '/demo',
  responses: replies(z.object({ sessions: z.number() }), 'How many demo sessions there are'),
} as const;

const status = createRoute({ ...demo, method: 'get', summary: 'Count the demo sessions', ...needs('read') });
const load = createRoute({
  ...demo,
  method: 'post',
  summary: 'Replace the demo data with a fresh set',
  ...needs('admin'),
});
const remove = createRoute({ ...demo, method: 'delete', summary: 'Remove the demo data', ...needs('admin') });

function checkTenant(principal: Principal): void {
  if (!holdsTenant(principal, DEMO_TENANT)) throw new ApiError('forbidden', `This needs the tenant ${DEMO_TENANT}.`);
}

export const demoRoutes = ({ demo }: { readonly demo: Demo }) =>
  createRouter()
    .openapi(status, async (c) => c.json({ sessions: await demo.count(c.var.principal.tenants) }, 200))
    .openapi(load, async (c) => {
      checkTenant(c.var.principal);
      await demo.load();
      return c.json({ sessions: await demo.count(c.var.principal.tenants) }, 200);
    })
    .openapi(remove, async (c) => {
      checkTenant(c.var.principal);
      await demo.remove();
      return c.json({ sessions: await demo.count(c.var.principal.tenants) }, 200);
    });
