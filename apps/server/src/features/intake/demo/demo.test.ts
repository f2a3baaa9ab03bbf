import { expect, it } from 'vitest';
import { analystConsole, BENIGN } from '../../../testing/analyst.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { call } from '../../../testing/traffic.ts';

it("keeps the demo in its own tenant, and removes people's work on it only when told to", async () => {
  const { importLines, get, send, services, triage } = await analystConsole();
  await importLines([call('real', 'r', 'deny')]);
  const { sessions } = await send('POST', '/demo');
  expect(sessions).toBeGreaterThan(200);
  expect((await get('/sessions')).total).toBe(sessions + 1);

  const [{ key, revision, recordCount }] = (await get('/sessions?q=tenant:demo')).items;
  await triage([{ key, revision, recordCount, statusVersion: 0, owner: null }], BENIGN);
  await send('POST', '/cases', { title: 'Training', add: [key] });
  for (const book of [`key=${key}`, 'tenant=demo&number=1']) await send('POST', `/notes?${book}`, { text: 'Mine' });
  const view = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"name":"Ours"}' };
  await asTenants(services, ['demo'])('/api/v1/views', view);
  await services.demo.loadIfAbsent();
  expect((await get('/sessions')).total).toBe(sessions + 1);
  const lost = '1 case, 2 notes, 1 saved view and the triage of 1 session';
  for (const method of ['DELETE', 'POST']) expect((await send(method, '/demo')).error.message).toContain(lost);
  await send('PATCH', '/cases/demo/1', { hold: true });
  expect((await send('DELETE', '/demo?work=delete')).error.message).toContain('1 case on legal hold');
  expect(await send('PATCH', '/cases/demo/1', { hold: false })).toMatchObject({ sessions: [{ item: { key } }] });

  expect(await send('DELETE', '/demo?work=delete')).toEqual({ sessions: 0 });
  expect((await get('/access-log')).items.map(({ detail }) => detail)).toContain(`With people's work: ${lost}.`);
  expect((await get('/sessions')).items).toMatchObject([{ id: 'real', tenant: 'default' }]);
});
