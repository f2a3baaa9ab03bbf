import { WORK_LIMITS } from '@acs/model';
import { plural, slice } from '@acs/text';
import { findStep } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { found } from '../../../platform/errors.ts';
import { createRouter, type Env, jsonBody, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { actorOf } from '../../../platform/principal.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import type { CaseworkNeeds } from '../needs.ts';
import { gatherNotes, type Notebook } from '../notebook.ts';
import { caseParams, noteSchema } from '../schemas.ts';

const bookQuery = caseParams.partial().extend({
  key: z.string().optional().openapi({ description: "A session's key. For a case, give `tenant` and `number`." }),
});
const text = z.string().trim().min(1).max(WORK_LIMITS.note);

const list = createRoute({
  method: 'get',
  path: '/notes',
  summary: 'The notes on a session, one of its steps or a case, latest first',
  ...needs('read'),
  request: { query: bookQuery.extend(rangeQuery(100).shape).extend({ step: z.string().optional() }) },
  responses: replies(sliceSchema(noteSchema), 'One page, with removed notes and every earlier text'),
});

const add = createRoute({
  method: 'post',
  path: '/notes',
  summary: 'Write a plain-text note on a session, one of its steps or a case',
  ...needs('work'),
  request: { query: bookQuery, body: jsonBody(z.strictObject({ text, step: z.string().optional() })) },
  responses: replies(noteSchema, 'The note'),
});

const edit = createRoute({
  method: 'put',
  path: '/notes/{id}',
  summary: 'Edit a note, or remove it with a null text, unless it has more `versions` by now',
  ...needs('work'),
  request: {
    params: z.object({ id: z.string() }),
    query: bookQuery,
    body: jsonBody(z.strictObject({ text: text.nullable(), versions: z.int() })),
  },
  responses: replies(noteSchema, 'The note, with its earlier texts'),
});

const scrubbed = z.enum(['whole', 'in_place', 'busy']).openapi({
  description: "Unless `whole`, the store's files may hold fragments until they are rewritten",
});

const erase = createRoute({
  method: 'delete',
  path: '/notes/{id}/history',
  summary: "Erase a note's earlier texts for good, unless it has more `versions` by now",
  ...needs('admin'),
  request: {
    params: z.object({ id: z.string() }),
    query: bookQuery.extend({ versions: z.coerce.number<string>().int().min(1) }),
  },
  responses: replies(z.object({ note: noteSchema, scrubbed }), 'The note'),
});

const eraseClosing = createRoute({
  method: 'delete',
  path: '/sessions/{key}/history/notes',
  summary: "Erase a session's earlier closing notes for good, unless it has another `statusVersion` by now",
  ...needs('admin'),
  request: { params: sessionParams, query: z.object({ statusVersion: z.coerce.number<string>().int().min(0) }) },
  responses: replies(z.object({ erased: z.int(), scrubbed }), 'How many were erased'),
});

export function noteRoutes({ store, sessions, cases, notes }: CaseworkNeeds) {
  async function open(c: Context<Env>, { key, tenant = '', number = 0 }: z.infer<typeof bookQuery>): Promise<Notebook> {
    const { tenants } = c.var.principal;
    if (key !== undefined) {
      const present = (await store.follow(tenants, [key])).get(key) ?? key;
      const { item } = found((await store.getSessions(tenants, [present]))[0], 'session');
      if (present !== key) {
        c.var.access.note({ sessions: [present] });
        await gatherNotes({ store, sessions }, item.tenant, [present]);
      }
      return { key: present, tenant: item.tenant };
    }
    found(await cases.read(tenants, { tenant, number }), 'case');
    c.var.access.note({ tenants: [tenant] });
    return { tenant, number };
  }

  /** The present id of a step, which may have had another. */
  async function stepIn(book: Notebook, stepId: string): Promise<string | undefined> {
    const loaded = 'key' in book ? await sessions.load([book.tenant], book.key) : null;
    return (loaded && findStep(loaded.session, stepId))?.id;
  }

  return createRouter()
    .openapi(list, async (c) => {
      const query = c.req.valid('query');
      const book = await open(c, query);
      const step = query.step === undefined ? null : ((await stepIn(book, query.step)) ?? query.step);
      const own = (await notes.list(book)).filter(({ stepId }) => stepId === step);
      return c.json(
        slice(own.reverse(), (note) => note, query),
        200,
      );
    })
    .openapi(add, async (c) => {
      const book = await open(c, c.req.valid('query'));
      const { text, step } = c.req.valid('json');
      const stepId = step === undefined ? null : found(await stepIn(book, step), 'step');
      return c.json(await notes.add(book, stepId, text, actorOf(c.var.principal)), 200);
    })
    .openapi(edit, async (c) => {
      const book = await open(c, c.req.valid('query'));
      return c.json(
        await notes.edit(book, c.req.valid('param').id, c.req.valid('json'), actorOf(c.var.principal)),
        200,
      );
    })
    .openapi(erase, async (c) => {
      const [{ id }, query] = [c.req.valid('param'), c.req.valid('query')];
      const book = await open(c, query);
      const { note, erased } = await notes.eraseHistory(book, id, query.versions, actorOf(c.var.principal));
      // Before the scrub, so that the log tells of the erasure even if that fails.
      c.var.access.note({ detail: `Erased ${plural(erased, 'earlier text')} of note ${note.id}.` });
      return c.json({ note, scrubbed: await notes.scrub() }, 200);
    })
    .openapi(eraseClosing, async (c) => {
      const { key } = c.req.valid('param');
      const { tenant } = found((await store.getSessions(c.var.principal.tenants, [key]))[0], 'session').item;
      const { statusVersion } = c.req.valid('query');
      const erased = await notes.eraseClosingNotes({ tenant, key }, statusVersion, actorOf(c.var.principal));
      c.var.access.note({ detail: `Erased ${plural(erased, 'earlier closing note')}.` });
      return c.json({ erased, scrubbed: await notes.scrub() }, 200);
    });
}
