import { slice } from '@acs/text';
import { findStep, holderOf, nameStep } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { keyed } from '../../../engine/sessions/members.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import { stepNameSchema } from '../../../platform/schemas/step-name.ts';
import type { CaseworkNeeds } from '../needs.ts';
import { writtenAt } from '../notes.ts';
import { noteSchema } from '../schemas.ts';

const list = createRoute({
  method: 'get',
  path: '/sessions/{key}/notes',
  summary: 'The notes on a session, its subagent sessions and all their steps, latest first',
  ...needs('read'),
  request: {
    params: sessionParams,
    query: rangeQuery(100).extend({
      besides: z.string().optional().openapi({ description: 'Leaves out the notes on this step and on its session' }),
    }),
  },
  responses: replies(
    sliceSchema(holderSchema.extend({ step: stepNameSchema.nullable(), note: noteSchema })),
    'One page, without removed notes',
  ),
});

export const familyNoteRoutes = ({ sessions, notes }: CaseworkNeeds) =>
  createRouter().openapi(list, async (c) => {
    const { besides, ...range } = c.req.valid('query');
    const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const members = family.members.map(keyed);
    const keys = members.map(({ key }) => key);
    const byKey = await notes.listEach(family.root.item.tenant, keys);
    const books = members.map((member) => {
      const all = byKey.get(member.key) ?? [];
      const isAtHand = besides !== undefined && all.length > 0 && findStep(member.session, besides) !== null;
      return all
        .filter(({ versions }) => versions.at(-1)?.text !== null)
        .filter(({ stepId }) => !isAtHand || (stepId !== null && stepId !== besides))
        .map((note) => ({ member, note }));
    });
    const latestFirst = books.flat().sort((a, b) => writtenAt(b.note) - writtenAt(a.note));
    const page = slice(
      latestFirst,
      ({ member, note }) => {
        const step = note.stepId === null ? null : findStep(member.session, note.stepId);
        return { ...holderOf(members, member), step: step && nameStep(step, member.session), note };
      },
      range,
    );
    return c.json(page, 200);
  });
