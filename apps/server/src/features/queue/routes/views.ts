import { randomUUID } from 'node:crypto';
import { DEFAULT_TENANT } from '@acs/model';
import { asSaved, BUILT_IN_VIEWS, writeTime } from '@acs/query';
import { StoreError, type Tenants } from '@acs/store';
import { createRoute, z } from '@hono/zod-openapi';
import { collection, type Kind, type Stored } from '../../../engine/work/collection.ts';
import { ApiError, found } from '../../../platform/errors.ts';
import { createRouter, jsonBody, needs, replies } from '../../../platform/http/route.ts';
import { filterOf, rangeOf, type Search, searchSchema } from '../../../platform/http/search.ts';
import { holdsTenant } from '../../../platform/principal.ts';
import { tenantSchema } from '../../../platform/tenant.ts';
import type { QueueNeeds } from '../needs.ts';

const VIEWS_PER_TENANT = 100;

const contentSchema = searchSchema.extend({ name: z.string().trim().min(1).max(80) });
type Content = z.infer<typeof contentSchema>;

const VIEW: Kind<Content> = { name: 'view', schema: contentSchema };

const savedSchema = contentSchema
  .extend({ id: z.string(), tenant: z.string(), version: z.number() })
  .openapi('SavedView');
type SavedView = z.infer<typeof savedSchema>;

const params = z.object({ id: z.string() });

const list = createRoute({
  method: 'get',
  path: '/views',
  summary: 'The built-in and the saved views, each with its number of sessions',
  ...needs('read'),
  request: { query: searchSchema.omit({ q: true }) },
  responses: replies(
    z.object({
      builtIn: z.array(z.object({ name: z.string(), q: z.string(), count: z.number().nullable() })),
      saved: z.array(savedSchema.extend({ count: z.number().nullable() })),
    }),
    'Built-in views are counted in the given range, and saved ones in their own: `null` if that has become invalid, or cannot be counted yet.',
  ),
});

const create = createRoute({
  method: 'post',
  path: '/views',
  summary: 'Save a search for everyone who may see a tenant',
  ...needs('work'),
  request: { body: jsonBody(contentSchema.extend({ tenant: tenantSchema.optional() })) },
  responses: replies(savedSchema, 'The view'),
});

const replace = createRoute({
  method: 'put',
  path: '/views/{id}',
  summary: 'Rename or overwrite a saved view, unless it has changed since `version`',
  ...needs('work'),
  request: { params, body: jsonBody(contentSchema.extend({ version: z.number().int() })) },
  responses: replies(savedSchema, 'The view'),
});

const remove = createRoute({
  method: 'delete',
  path: '/views/{id}',
  summary: 'Delete a saved view',
  ...needs('work'),
  request: { params },
  responses: replies(savedSchema, 'The view as it was'),
});

const toView = ({ id, tenant, version, value }: Stored<Content>): SavedView => ({
  ...value,
  q: value.q && asSaved(value.q),
  id,
  tenant,
  version,
});

/** A start that moves would in time pass an end that does not, so it is saved as the time that it means now. */
function lasting(content: Content, now: number): Content {
  const { from, to } = rangeOf(content, now);
  const turnsOver = content.from?.startsWith('now') && to !== undefined && !content.to?.startsWith('now');
  return turnsOver && from !== undefined ? { ...content, from: writeTime(from) } : content;
}

export function viewRoutes({ store, now }: QueueNeeds) {
  const views = collection(store, VIEW);
  const saved = async (tenants: Tenants): Promise<SavedView[]> =>
    (await views.list(tenants)).map(toView).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const find = async (tenants: Tenants, id: string): Promise<SavedView> =>
    found(
      (await saved(tenants)).find((view) => view.id === id),
      'view',
    );

  async function put(
    { tenant, id }: Pick<SavedView, 'tenant' | 'id'>,
    given: Content,
    expected: number | null,
  ): Promise<SavedView> {
    const content = lasting(given, now());
    filterOf(content, now());
    const others = (await saved([tenant])).filter((view) => view.id !== id);
    if (others.some(({ name }) => name === content.name)) throw new ApiError('conflict', 'Another view has this name.');
    if (expected === null && others.length >= VIEWS_PER_TENANT)
      throw new ApiError('bad_request', `A tenant may hold ${VIEWS_PER_TENANT} saved views. Delete one first.`);
    const version = await views.put({ tenant, id }, content, expected);
    if (version === null) throw new ApiError('conflict', 'Someone changed this view meanwhile. Look at it again.');
    return { ...content, id, tenant, version };
  }

  return createRouter()
    .openapi(list, async (c) => {
      const { tenants } = c.var.principal;
      // A view is listed even if an earlier release saved a search that is invalid by now, or steps await a rebuild.
      async function count(search: Search): Promise<number | null> {
        try {
          return await store.countSessions(tenants, filterOf(search, now()));
        } catch (error) {
          if (error instanceof ApiError || (error instanceof StoreError && error.fault === 'unavailable')) return null;
          throw error;
        }
      }
      const range = c.req.valid('query');
      // Refuses a bad range, which is the caller's own fault.
      rangeOf(range, now());
      const builtIn = await Promise.all(
        BUILT_IN_VIEWS.map(async (view) => ({ ...view, count: await count({ ...range, q: view.q }) })),
      );
      const own = await Promise.all(
        (await saved(tenants)).map(async (view) => ({ ...view, count: await count(view) })),
      );
      return c.json({ builtIn, saved: own }, 200);
    })
    .openapi(create, async (c) => {
      const { principal } = c.var;
      const home = holdsTenant(principal, DEFAULT_TENANT) ? DEFAULT_TENANT : (principal.tenants[0] ?? DEFAULT_TENANT);
      const { tenant = home, ...content } = c.req.valid('json');
      if (!holdsTenant(principal, tenant)) throw new ApiError('forbidden', 'You may not save views in this tenant.');
      return c.json(await put({ tenant, id: randomUUID() }, content, null), 200);
    })
    .openapi(replace, async (c) => {
      const { version, ...content } = c.req.valid('json');
      return c.json(await put(await find(c.var.principal.tenants, c.req.valid('param').id), content, version), 200);
    })
    .openapi(remove, async (c) => {
      const view = await find(c.var.principal.tenants, c.req.valid('param').id);
      await views.delete(view);
      return c.json(view, 200);
    });
}
