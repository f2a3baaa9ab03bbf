import { DEMO_TENANT } from '@acs/model';
import { createRoute, z } from '@hono/zod-openapi';
import { ApiError } from '../http/api-error.ts';
import { holdsTenant, type Principal } from '../http/principal.ts';
import { createRouter, needs, replies } from '../http/route.ts';
import type { Services } from '../services.ts';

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

export const demoRoutes = ({ demo }: Services) =>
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
