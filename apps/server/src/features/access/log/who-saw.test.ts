import { mutualSubagents } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { expect, it } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';

const keyOf = (id) => sessionKey('default', id);
const deeds = ({ items }) => items.map(({ action, outcome, operation }) => `${action} ${outcome} ${operation}`);

it("a session's entries hold its import, and what was revealed in its subagents", async () => {
  const { importLines, json, request, store } = await testConsole();
  await importLines([call('a', 'r', 'deny'), call('b', 'r', 'deny'), ...mutualSubagents('parent', 'child')]);
  await importLines([call('stranger', 'r', 'deny')]);
  for (const key of [keyOf('child'), keyOf('stranger')]) {
    const { value } = await store.readEvidence('all', key)[Symbol.asyncIterator]().next();
    await request(`/api/v1/sessions/${key}/records/${value[0].sha256}/reveal`, { method: 'POST' });
  }

  const query = `session=${keyOf('parent')}`;
  const log = await json(`/api/v1/access-log?${query}`);
  expect(deeds(log)).toEqual(['reveal ok POST /sessions/{key}/records/{sha256}/reveal', 'change ok POST /imports']);
  expect(log.session).toMatchObject({ id: { value: 'parent' }, subagents: 1 });
  const named = log.items.map(({ sessions }) => sessions.map(({ id }) => id.value).sort());
  expect(named).toEqual([['child'], ['child', 'parent']]);
  expect((await (await request(`/api/v1/access-log/export?${query}`)).text()).trim().split('\n')).toHaveLength(2);
});

it('an import names its sessions before they are analysed, and also when it breaks off', async () => {
  const [accessToken, token] = ['a'.repeat(32), 'i'.repeat(32)];
  const { json } = await testConsole({ settings: { auth: { accessToken, ingestTokens: [{ name: 'agent', token }] } } });
  const as = (bearer) => ({ headers: { authorization: `Bearer ${bearer}` } });
  async function* cutOff() {
    yield Buffer.from(`${call('cut', 'r', 'deny')}\n`.repeat(100));
    throw new Error('The client is gone.');
  }
  for (const body of [call('whole', 'r', 'deny'), cutOff()])
    await json('/api/v1/imports', { method: 'POST', body, duplex: 'half', ...as(token) });
  const of = async (id) => deeds(await json(`/api/v1/access-log?session=${keyOf(id)}`, as(accessToken)));
  expect([await of('whole'), await of('cut')]).toEqual([['change ok POST /imports'], ['change failed POST /imports']]);
});

it('a change to very many sessions is several entries, which name them all', async () => {
  const { accessLog } = (await testConsole()).services;
  const sessions = Array.from({ length: 2001 }, (_, n) => keyOf(`s${n}`));
  await accessLog.record({
    actor: { id: 'a', name: 'A' },
    action: 'change',
    operation: 'o',
    tenants: ['default'],
    sessions,
  });
  const entries = await accessLog.list('all', { order: 'oldest', limit: 9 });
  expect(entries.map(({ detail }) => detail)).toEqual([1, 2, 3].map((part) => `Part ${part} of 3.`));
  expect(entries.flatMap((entry) => entry.sessions)).toEqual(sessions);
});
