import { mutualSubagents } from '@acs/simulator';
import { expect, it } from 'vitest';
import { signedIn } from '../../testing/signed-in.ts';
import { testConsole } from '../../testing/test-console.ts';
import { call } from '../../testing/traffic.ts';
import { watchChanges } from './changes.ts';
import { asReaderOf } from './testing/pulling-console.ts';

it("notices another console's import and a removal, but nothing of another tenant", async () => {
  const { store, services, directory } = await testConsole();
  const other = await testConsole({ directory });
  const changes = watchChanges(store, ['emea'], services.sources.stopping);
  const look = async () => (await changes.next()).value;
  const empty = await look();
  await other.importLines([call('s', 'r', 'deny')]);
  expect(await look()).toBeNull();
  await other.importLines([call('s', 'r', 'deny')], 'tenant=emea');
  expect([empty, null]).not.toContain(await look());
  await other.store.removeTenant('emea');
  expect(await look()).toBe(empty);
}, 20_000);

it("streams the caller's own stamp, and ends when the console stops", async () => {
  const { services, importLines } = await testConsole();
  await importLines([call('s', 'r', 'deny')]);
  const response = await asReaderOf(['emea'], services).request('/api/v1/live');
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe('event: sessions\ndata: 0.0.0\nretry: 1000\n\n');
  await services.sources.stop();
  expect((await reader.read()).done).toBe(true);
});

it('ends the stream of a sign-in that has ended', async () => {
  const { services, request } = await testConsole({ settings: { auth: { accessToken: 'a'.repeat(32) } } });
  const headers = await signedIn(services, ['viewer'], 'all');
  const reader = (await request('/api/v1/live', { headers })).body.getReader();
  expect((await reader.read()).done).toBe(false);
  await request('/api/v1/sign-in', { method: 'DELETE', headers });
  expect((await reader.read()).done).toBe(true);
});

it("changes a session's revision with its subagent, and not with a stranger", async () => {
  const { importLines, json } = await testConsole();
  const { key } = (await importLines(mutualSubagents('a', 'b'))).sessions.find(({ id }) => id.value === 'a');
  const revision = async () => (await json(`/api/v1/sessions/${key}/revision`)).revision;
  const first = await revision();
  await importLines([call('c', 'x', 'deny')]);
  expect(await revision()).toBe(first);
  await importLines([call('b', 'x', 'deny')]);
  expect(await revision()).not.toBe(first);
});
