import { createHmac, hash } from 'node:crypto';
import { readValue } from '@acs/formats';
import { sessionKey } from '@acs/store';
import { expect, test } from 'vitest';
import { unzip, verifyBytes } from '../../../../../packages/pack/src/testing/zips.ts';
import { testConsole } from '../../testing/test-console.ts';
import { call } from '../../testing/traffic.ts';

const LINE = call('s', 'r', 'deny', { 'gen_ai.tool.call.arguments': 'yes' });
const pathOf = (tenant = 'default') => `/api/v1/sessions/${sessionKey(tenant, 's')}`;
const hashIn = async (api, tenant) => (await api.json(`${pathOf(tenant)}/report`)).steps[0].witnesses[0].record;
const packOf = async (api, query = '') =>
  Buffer.from(await (await api.request(`${pathOf()}/pack?${query}`)).arrayBuffer());
const upload = (api, body) => api.json('/api/v1/imports', { method: 'POST', body });

/** What the record would be if its hidden value were `yes`, as it is. */
const guessed = (shown) => shown.trimEnd().replace('[hidden] 3 bytes', 'yes').replace(',"hidden":"[hidden]"', '');

async function consoleWith(...lines) {
  const api = await testConsole();
  await api.importLines(lines);
  return api;
}

test('a right guess at hidden content does not give the hash, from a reply or from a pack', async () => {
  const api = await consoleWith(LINE);
  const sha256 = await hashIn(api);
  const { text } = await api.json(`${pathOf()}/records/${sha256}/reveal`, { method: 'POST' });
  expect(hash('sha256', text)).toBe(sha256);
  const { salt, ...unsalted } = JSON.parse(text);

  const zip = await packOf(api);
  await verifyBytes(zip);
  const files = await unzip(zip);
  const shown = await (await api.request(`${pathOf()}/records/${sha256}`)).text();
  for (const partial of [shown, String(files.get('records.jsonl'))]) {
    expect(JSON.parse(guessed(partial))).toEqual(unsalted);
    expect(hash('sha256', guessed(partial))).not.toBe(sha256);
  }
  const everything = [shown, ...files.values()].join();
  for (const giveaway of [salt, hash('sha256', guessed(shown))]) expect(everything).not.toContain(giveaway);
});

test('nor does sending the guess to another tenant or console', async () => {
  const [api, other] = [await consoleWith(LINE), await consoleWith(LINE)];
  await api.importLines([LINE], 'tenant=emea');
  expect(new Set([await hashIn(api), await hashIn(api, 'emea'), await hashIn(other)]).size).toBe(3);
});

test('salts do not decide between records that tie', async () => {
  const api = await testConsole();
  const lines = [...'abcdefgh'].map((tool) => call('s', 'r', 'deny', { 'gen_ai.tool.name': tool }));
  const tools = new Set();
  for (const tenant of ['t1', 't2', 't3', 't4']) {
    await api.importLines(lines, `tenant=${tenant}`);
    tools.add((await api.json(`${pathOf(tenant)}/report`)).steps[0].tool);
  }
  expect(tools.size).toBe(1);
});

test("a pack's record keeps its hash in another console, where its original is then a duplicate", async () => {
  const [home, other] = [await consoleWith(LINE), await testConsole()];
  await upload(other, await packOf(home, 'content=include'));
  expect(await hashIn(other)).toBe(await hashIn(home));
  expect(await other.importLines([LINE])).toMatchObject({ records: 0, duplicates: 1 });
});

test("another console's pack adds only what this one lacks, though their hashes differ", async () => {
  const withSecret = (token) => call('s', 'secret', 'deny', { token, arguments: 'yes' });
  const home = await consoleWith(LINE, withSecret('one'), withSecret('two'));
  for (const query of ['', 'content=include']) {
    const other = await consoleWith(LINE, withSecret('one'));
    const zip = await packOf(home, query);
    expect(await upload(other, zip)).toMatchObject({ records: 1, duplicates: 2 });
    expect(await upload(other, zip)).toMatchObject({ records: 0, duplicates: 3 });
  }
});

test('a record that was stored without a salt keeps its hash, and is a duplicate when it comes again', async () => {
  const api = await testConsole();
  const [{ content: body }] = readValue(JSON.parse(LINE));
  const sha256 = hash('sha256', body);
  const secret = createHmac('sha256', await api.store.identityKey())
    .update('record identity')
    .digest('hex');
  const identity = hash('sha256', `${secret}:${sha256}`).slice(0, 32);
  const records = [{ sessionId: 's', line: 1, body, sha256, identity }];
  await api.store.append({
    tenant: 'default',
    origin: { source: 'x', file: null, party: null },
    receivedAt: 1,
    records,
  });
  expect(await api.importLines([LINE])).toMatchObject({ records: 0, duplicates: 1 });
  expect(await hashIn(api)).toBe(sha256);
});
