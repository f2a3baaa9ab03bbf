import { starterRules } from '@acs/rules';
import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { createRouter, type Env, jsonBody, needs, replies } from '../../../platform/http/route.ts';
import { holdsTenant } from '../../../platform/principal.ts';
import type { RuleNeeds } from './needs.ts';
import { ruleBook, type Saved } from './rule-book.ts';
import { ruleParams, ruleTenant, savedSchema, writtenSchema } from './schemas.ts';

const SEEN = { description: 'The latest version that the caller has seen. Any other is a conflict' };
const version = z.number().int().min(1);
const state = z.enum(['on', 'off']).optional();
const rule = { path: '/rules/{tenant}/{id}', responses: replies(savedSchema, 'Its latest version') } as const;

const save = createRoute({
  ...rule,
  method: 'put',
  summary: 'Create a rule or, given its `version`, change it. A pattern needs `reveal` too',
  ...needs('detect'),
  request: {
    params: ruleParams,
    body: jsonBody(z.strictObject({ rule: writtenSchema, version: version.optional().openapi(SEEN), state })),
  },
});

const turn = createRoute({
  ...rule,
  method: 'patch',
  summary: 'Turn a rule on or off, or restore an earlier version of it. A deleted one comes back off',
  ...needs('detect'),
  request: {
    params: ruleParams,
    body: jsonBody(z.strictObject({ version: version.openapi(SEEN), state, restore: version.optional() })),
  },
});

const remove = createRoute({
  ...rule,
  method: 'delete',
  summary: 'Delete a rule and its findings. The history of the last 200 deleted rules stays',
  ...needs('detect'),
  request: { params: ruleParams, query: z.object({ version: z.coerce.number<string>().int().min(1).openapi(SEEN) }) },
});

const starter = createRoute({
  method: 'post',
  path: '/rules/starter',
  summary: 'Give a tenant those rules of the starter pack that it lacks, turned on',
  ...needs('detect'),
  request: { query: z.object({ tenant: ruleTenant }) },
  responses: replies(z.object({ added: z.array(z.string()) }), 'Their ids'),
});

/** The entry belongs to the rule's tenant, whose auditors may hold no other. */
function noteTenant(c: Context<Env>, tenant: string): void {
  if (holdsTenant(c.var.principal, tenant)) c.var.access.note({ tenants: [tenant] });
}

async function logged(c: Context<Env>, tenant: string, saving: Promise<Saved>): Promise<Omit<Saved, 'what'>> {
  noteTenant(c, tenant);
  const { what, ...saved } = await saving;
  c.var.access.note({ detail: `Rule ${saved.id}, version ${saved.version}: ${what}.` });
  return saved;
}

export function ruleWriteRoutes({ store, now }: RuleNeeds) {
  const book = ruleBook(store, now);
  return createRouter()
    .openapi(save, async (c) => {
      const [at, { rule: written, version, state }] = [c.req.valid('param'), c.req.valid('json')];
      const saving =
        version === undefined
          ? book.create(c.var.principal, at, written, state ?? 'on')
          : book.change(c.var.principal, at, { written, version, state });
      return c.json(await logged(c, at.tenant, saving), 200);
    })
    .openapi(turn, async (c) => {
      const at = c.req.valid('param');
      return c.json(await logged(c, at.tenant, book.change(c.var.principal, at, c.req.valid('json'))), 200);
    })
    .openapi(remove, async (c) => {
      const [at, { version }] = [c.req.valid('param'), c.req.valid('query')];
      return c.json(await logged(c, at.tenant, book.change(c.var.principal, at, { version, state: 'deleted' })), 200);
    })
    .openapi(starter, async (c) => {
      const { tenant } = c.req.valid('query');
      const added: string[] = [];
      noteTenant(c, tenant);
      await book.addLacking(c.var.principal, tenant, starterRules(), (id) => {
        added.push(id);
        c.var.access.note({ detail: `Rules created and turned on: ${added.join(', ')}.` });
      });
      return c.json({ added }, 200);
    });
}
