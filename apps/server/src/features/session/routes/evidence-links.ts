import { createRoute, z } from '@hono/zod-openapi';
import { createRouter, needs, replies } from '../../../platform/http/route.ts';
import type { SessionNeeds } from '../needs.ts';

const list = createRoute({
  method: 'get',
  path: '/evidence-links',
  summary: 'The configured link template of each reference scheme',
  ...needs('read'),
  responses: replies(
    z.object({ items: z.array(z.object({ scheme: z.string(), template: z.string() })) }),
    'The templates',
  ),
});

export const evidenceLinkRoutes = ({ settings }: SessionNeeds) =>
  createRouter().openapi(list, (c) => c.json({ items: settings.evidenceLinks }, 200));
