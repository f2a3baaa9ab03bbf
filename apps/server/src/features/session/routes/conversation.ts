import { formatCount } from '@acs/text';
import { conversationOutline, withPresentSteps } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import pLimit from 'p-limit';
import { membersOf } from '../../../engine/sessions/members.ts';
import { ApiError, found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { positionParam } from '../../../platform/schemas/slice.ts';
import type { ConversationRunner } from '../conversation/read-conversation.ts';
import type { SessionNeeds } from '../needs.ts';
import { conversationSchema, outlineSchema } from '../schemas/conversation.ts';
import { focusQuerySchema } from '../schemas/focus.ts';

const outline = createRoute({
  method: 'get',
  path: '/sessions/{key}/conversation',
  summary: "A window of the outline of a session's conversation, with its subagents' in place",
  ...needs('read'),
  request: {
    params: sessionParams,
    query: focusQuerySchema.extend({
      step: z.string().optional().openapi({ description: 'A step to locate, and to list whatever the filter' }),
      offset: positionParam.default(0),
      count: z.coerce.number<string>().int().min(0).max(500).default(100),
    }),
  },
  responses: replies(outlineSchema, 'Its steps, with no content'),
});

/** The only way to a conversation's content. No token or cache stands for a Reveal, so each reply has its entry. */
const reveal = createRoute({
  method: 'post',
  path: '/sessions/{key}/conversation/reveal',
  summary: "The content of a session's conversation, with its subagents'",
  ...needs('reveal'),
  request: {
    params: sessionParams,
    query: z.object({ from: positionParam.default(0).openapi({ description: 'The `place` of the first step' }) }),
  },
  responses: replies(conversationSchema, 'Up to 16 million characters and 50,000 steps'),
});

export const conversationRoutes = ({
  sessions,
  conversationRunner,
}: SessionNeeds & { readonly conversationRunner: ConversationRunner }) => {
  // Each holds a session's content in memory.
  const inTurn = pLimit(2);
  return createRouter()
    .openapi(outline, async (c) => {
      const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
      const members = membersOf(family);
      const rows = conversationOutline(members, withPresentSteps(members, c.req.valid('query')));
      return c.json({ ...rows, revision: family.revision, omittedSessions: family.omitted }, 200);
    })
    .openapi(reveal, async (c) => {
      const job = { tenants: c.var.principal.tenants, ...c.req.valid('param'), ...c.req.valid('query') };
      const conversation = await inTurn(() => {
        if (c.req.raw.signal.aborted) throw new ApiError('bad_request', 'The request was given up while it waited.');
        return conversationRunner(job);
      });
      const { json, from, to, total, sessions: read } = found(conversation, 'session');
      const extent = `Steps ${formatCount(from + 1)} to ${formatCount(to)} of ${formatCount(total)}.`;
      c.var.access.note({ sessions: read, detail: to > from && to - from < total ? extent : null });
      return c.body(json, 200, { 'content-type': 'application/json' }) as never;
    });
};
