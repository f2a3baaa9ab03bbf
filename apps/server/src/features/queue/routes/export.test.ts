import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';

const lines = (text) => text.split(/\r?\n/).slice(0, -1);
const sessions = (count) => Array.from({ length: count }, (_, n) => call(`s${n}`, 'r', n % 2 ? 'deny' : 'allow'));

it.each([
  ['several batches', 2001],
  ['endurance: over 10,000 sessions', 10_001],
])('%s: every match is there, in the order of the queue under any filter', async (_, count) => {
  const { importLines, request, json } = await testConsole();
  await importLines(sessions(count));
  const all = await request('/api/v1/export');
  expect(all.headers.get('x-total-count')).toBe(String(count));
  expect(new Set(lines(await all.text())).size).toBe(1 + count);

  for (const q of ['session:s99*', 'session:s1*7 severity:>=low', 's5 OR s6:r', '-verdict:deny session:*000']) {
    const query = new URLSearchParams({ q, from: '2000-01-01', limit: '1000' });
    const { items } = await json(`/api/v1/sessions?${query}`);
    const text = async (format) => lines(await (await request(`/api/v1/export?${query}&format=${format}`)).text());
    expect(items.length).toBeGreaterThan(1);
    expect((await text('jsonl')).map((line) => JSON.parse(line))).toEqual(items);
    expect((await text('csv')).slice(1).map((line) => line.split('"')[1])).toEqual(items.map(({ id }) => id));
  }
});

it('leaves no formula or hidden character in CSV, and every id exact in JSON', async () => {
  const cells = new Map([
    ...['=2+3', '+2', '-2', '@A1', '＝2'].map((id) => [id, `"'${id}"`]),
    ['\t=2+3', String.raw`"\t=2+3"`],
    ['\r=2+3', String.raw`"\r=2+3"`],
    [' =2+3', String.raw`"\u{0020}=2+3"`],
    ['a;=2+3', String.raw`"a\u{003B}=2+3"`],
    ['a",\n\u202e\ud83d', String.raw`"a"",\n\u{202E}\u{D83D}"`],
    ['9007199254740993', '"9007199254740993"'],
  ]);
  const { importLines, request } = await testConsole();
  await importLines([...cells.keys()].map((id) => call(id, 'r', 'allow')));
  const csv = lines(await (await request('/api/v1/export')).text()).slice(1);
  expect(csv.map((line) => line.split(',"default"')[0]).sort()).toEqual([...cells.values()].sort());
  const jsonl = await (await request('/api/v1/export?format=jsonl')).text();
  expect(jsonl).not.toContain('\u202e');
  expect(new Set(lines(jsonl).map((line) => JSON.parse(line).id))).toEqual(new Set(cells.keys()));
});

it.each([0, 1])('breaks the connection rather than end early, after %i batches', async (batches) => {
  const { importLines, store, app } = await testConsole();
  await importLines(sessions(501));
  const { getSessions } = store;
  let read = 0;
  vi.spyOn(store, 'getSessions').mockImplementation(async (...args) => {
    if (read++ === batches) await store.removeTenant('default');
    return getSessions(...args);
  });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const download = async () => (await fetch(`http://127.0.0.1:${server.address().port}/api/v1/export`)).text();
  await expect(download()).rejects.toThrow();
});
