import { sessionKey } from '@acs/store';
import { createRoute, z } from '@hono/zod-openapi';
import { sessionsNamed } from '../../engine/sessions/resolve-link.ts';
import { ApiError, found } from '../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../platform/http/route.ts';
import { holdsTenant } from '../../platform/principal.ts';
import { LOOKUP_SESSIONS, lookUp, lookupSchema } from './lookup.ts';
import type { SourceNeeds } from './needs.ts';

const MAX_COLONS = 8;
const responses = replies(lookupSchema, 'What each source answered. What came back is stored and analysed.');

const lookup = createRoute({
  method: 'post',
  path: '/lookup',
  summary: `Ask the sources for a session or conversation, with its traces and subagents (up to ${LOOKUP_SESSIONS} sessions), however old`,
  ...needs('read'),
  request: {
    query: z
      .object({ session: z.string().optional(), correlation_uid: z.string().optional(), tenant: z.string().optional() })
      .refine((link) => link.session || link.correlation_uid, {
        path: ['session'],
        message: 'give it or correlation_uid',
      }),
  },
  responses,
});

const refresh = createRoute({
  method: 'post',
  path: '/sessions/{key}/refresh',
  summary: "Ask the sources of a session's tenant for it and its subagents again",
  ...needs('read'),
  request: { params: sessionParams },
  responses,
});

export const lookupRoutes = (services: SourceNeeds) =>
  createRouter()
    .openapi(lookup, async (c) => {
      const { principal } = c.var;
      const { tenant, ...link } = c.req.valid('query');
      const ids = sessionsNamed(link);
      if (ids.length === 0 || (ids.length > MAX_COLONS && !link.session))
        throw new ApiError(
          'bad_request',
          `correlation_uid: expected <session>:<request> with up to ${MAX_COLONS} colons`,
        );
      const tenants = tenant ? [tenant].filter((each) => holdsTenant(principal, each)) : principal.tenants;
      const asked = ids.slice(0, MAX_COLONS);
      const sources = services.sources.of(tenants);
      c.var.access.note({
        sessions: sources.flatMap(({ config }) => asked.map((id) => sessionKey(config.tenant, id))),
      });
      return c.json(await lookUp(services, tenants, asked), 200);
    })
    .openapi(refresh, async (c) => {
      const [session] = await services.store.getSessions(c.var.principal.tenants, [c.req.valid('param').key]);
      const { tenant, id } = found(session, 'session').item;
      return c.json(await lookUp(services, [tenant], [id]), 200);
    });
