import { expect, it } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';

it('keeps the demo in its own tenant, and removes nothing else with it', async () => {
  const { importLines, json } = await testConsole();
  await importLines([call('real', 'r', 'deny')]);
  const { sessions } = await json('/api/v1/demo', { method: 'POST' });
  expect(sessions).toBeGreaterThan(200);
  expect((await json('/api/v1/sessions')).total).toBe(sessions + 1);
  expect(await json('/api/v1/demo', { method: 'DELETE' })).toEqual({ sessions: 0 });
  expect((await json('/api/v1/sessions')).items).toMatchObject([{ id: 'real', tenant: 'default' }]);
});
