import { Hono } from 'hono';

/** The cookie of someone whom a provider vouched for. */
export async function signedIn({ signIns }, roles, tenants, name = `${roles} of ${tenants}`) {
  const app = new Hono().get('/', async (c) => {
    await signIns.start(c, { id: `oidc:${name}`, name, roles, tenants });
    return c.body(null);
  });
  return { cookie: (await app.request('/')).headers.get('set-cookie').split(';')[0] };
}
