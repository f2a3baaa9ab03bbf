import { z } from '@hono/zod-openapi';
import { expect, it } from 'vitest';
import { collection } from '../../../engine/work/collection.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { call, result } from '../../../testing/traffic.ts';

const caller = (request) => async (method, path, body) => {
  const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await request(`/api/v1/views${path}`, init);
  return { status: response.status, ...(await response.json()) };
};

it('counts the built-in views in the range', async () => {
  const { importLines, request } = await testConsole();
  await importLines([call('ran', 'r', 'deny'), result('ran', 'end', 'r'), call('quiet', 'r', 'allow')]);
  const filled = async (path) =>
    (await caller(request)('GET', path)).builtIn.flatMap(({ name, count }) => (count ? `${name} ${count}` : []));
  expect(await filled('')).toEqual(['Needs attention 1', 'Ran after deny 1', 'All sessions 2']);
  expect(await filled('?to=1999-01-01')).toEqual([]);
});

it('saves, renames and deletes a view, and loses no edit to another', async () => {
  const { importLines, request } = await testConsole();
  await importLines([call('s', 'r', 'deny')]);
  const views = caller(request);
  const { id, version } = await views('POST', '', { name: 'Denies', q: 'verdict:deny' });
  expect(await views('POST', '', { name: 'Denies' })).toMatchObject({ status: 409 });
  expect(await views('POST', '', { name: 'Wrong', q: '(' })).toMatchObject({ status: 400 });
  expect(await views('PUT', `/${id}`, { name: 'Mail', q: 'tool:email.*', version })).toMatchObject({ status: 200 });
  expect(await views('PUT', `/${id}`, { name: 'Stale', version })).toMatchObject({ status: 409 });
  expect((await views('GET', '')).saved).toMatchObject([{ name: 'Mail', q: 'tool:email.*', count: 1 }]);
  await views('DELETE', `/${id}`);
  expect((await views('GET', '')).saved).toEqual([]);
});

it('saves no range that will turn over, and still lists one that has', async () => {
  let now = Date.UTC(2026, 0, 1);
  const { request, store } = await testConsole({ now: () => now });
  const views = caller(request);
  const range = { from: 'now-1h', to: '2026-03-01' };
  await views('POST', '', { name: 'New', ...range });
  await views('POST', '', { name: 'Moving', from: 'now-2h', to: 'now-1h' });
  await collection(store, { name: 'view', schema: z.any() }).put(
    { tenant: 'default', id: 'old' },
    { name: 'Old', ...range },
    null,
  );
  now = Date.UTC(2026, 5, 1);
  expect((await views('GET', '')).saved).toMatchObject([
    { name: 'Moving', from: 'now-2h', count: 0 },
    { name: 'New', from: '2025-12-31T23:00Z', count: 0 },
    { name: 'Old', count: null },
  ]);
});

it("keeps a tenant's views from the others, and from readers' edits", async () => {
  const { services } = await testConsole();
  const [a, b] = ['a', 'b'].map((tenant) => caller(asTenants(services, [tenant])));
  const { id, version, tenant } = await a('POST', '', { name: 'Ours' });
  expect(tenant).toBe('a');
  expect((await b('GET', '')).saved).toEqual([]);
  expect(await b('PUT', `/${id}`, { name: 'Theirs', version })).toMatchObject({ status: 404 });
  expect(await b('DELETE', `/${id}`)).toMatchObject({ status: 404 });
  expect(await b('POST', '', { name: 'Planted', tenant: 'a' })).toMatchObject({ status: 403 });
  expect(await caller(asTenants(services, ['a'], ['read']))('DELETE', `/${id}`)).toMatchObject({ status: 403 });
  expect((await a('GET', '')).saved).toMatchObject([{ name: 'Ours' }]);
});
