import { createRoute } from '@hono/zod-openapi';
import { createRouter, needs, replies } from '../../platform/http/route.ts';
import type { Receiver } from './receiver.ts';
import { receiverStatusSchema } from './status.ts';

const status = createRoute({
  method: 'get',
  path: '/receiver',
  summary: 'The state of the OTLP receiver',
  ...needs('read'),
  responses: replies(receiverStatusSchema, 'Its settings, and what each sender has delivered'),
});

export const receiverRoutes = ({ receiver }: { readonly receiver: Pick<Receiver, 'status'> }) =>
  createRouter().openapi(status, (c) => c.json(receiver.status(c.var.principal.tenants), 200));
