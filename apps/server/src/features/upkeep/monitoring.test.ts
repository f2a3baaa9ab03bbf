import { expect, it } from 'vitest';
import { testConsole } from '../../testing/test-console.ts';
import { call } from '../../testing/traffic.ts';

it('counts what came in, and labels requests by route and never by what was asked', async () => {
  const { importLines, request } = await testConsole();
  await importLines([call('s', 'r', 'deny'), call('s', 'r', 'deny'), 'broken']);
  await request('/api/v1/sessions/marker/report');
  await request('/api/marker');
  const text = await (await request('/metrics')).text();
  for (const outcome of ['accepted', 'repeated', 'rejected'])
    expect(text).toContain(`acs_ingest_items_total{source="import",outcome="${outcome}"} 1`);
  expect(text).toContain('route="/api/v1/sessions/:key/report",status="404"');
  expect(text).toContain('acs_sessions_awaiting_analysis 0');
  expect(text).not.toContain('marker');
});

it('is ready while the store answers and until it stops, and keeps its metrics behind the token', async () => {
  const accessToken = 'a-token-for-this-test-0123456789abcdef';
  const { request, store, services } = await testConsole({ settings: { auth: { accessToken } } });
  const status = async (path, headers = {}) => (await request(path, { headers })).status;
  expect([await status('/readyz'), await status('/metrics')]).toEqual([200, 401]);
  expect(await status('/metrics', { authorization: `Bearer ${accessToken}` })).toBe(200);

  const { revision } = store;
  store.revision = () => Promise.reject(new Error('gone'));
  expect([await status('/readyz'), await status('/healthz')]).toEqual([503, 200]);
  store.revision = revision;
  await services.sources.stop();
  expect(await status('/readyz')).toBe(503);
});
