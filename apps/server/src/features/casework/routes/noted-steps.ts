import type { Note } from '@acs/model';
import { familyIndex } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { membersOf } from '../../../engine/sessions/members.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import type { CaseworkNeeds } from '../needs.ts';

const noted = createRoute({
  method: 'get',
  path: '/sessions/{key}/noted-steps',
  summary: 'The steps of a session and its subagents that have notes',
  ...needs('read'),
  request: { params: sessionParams },
  responses: replies(
    z.object({ steps: z.array(z.object({ stepId: z.string(), position: z.number(), notes: z.number() })) }),
    'In causal order, with `position` from 0. Removed notes do not count.',
  ),
});

const stepsOf = (notes: readonly Note[]): string[] =>
  notes.flatMap(({ stepId, versions }) => (stepId !== null && versions.at(-1)?.text ? stepId : []));

export const notedStepRoutes = ({ sessions, notes }: CaseworkNeeds) =>
  createRouter().openapi(noted, async (c) => {
    const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const keys = family.members.map(({ item }) => item.key);
    const books = await notes.listEach(family.root.item.tenant, keys);
    const counts = new Map<string, number>();
    for (const id of [...books.values()].flatMap(stepsOf)) counts.set(id, (counts.get(id) ?? 0) + 1);
    const steps = [...counts].flatMap(([stepId, count]) => {
      const row = familyIndex(membersOf(family)).rowOf.get(stepId);
      return row ? { stepId, position: row.index, notes: count } : [];
    });
    return c.json({ steps: steps.sort((a, b) => a.position - b.position) }, 200);
  });
