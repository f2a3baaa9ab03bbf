import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { otlpBatch, span } from '@acs/simulator';
import { toolCall } from '../harness/calls.ts';
import { fileOf, folder } from '../harness/folders.ts';
import { newSigningKey } from '../harness/keys.ts';
import { listen } from '../harness/listen.ts';
import { configured, serve } from '../harness/server.ts';
import { runHere } from './support/pack.ts';
import { expect, commandTest as test } from './support/test.ts';

const here = () => test.info().outputPath();
const DENY = toolCall({ session: 's', verdict: 'deny' });

test('analyze exits by what it found, and stores nothing', async () => {
  expect(await runHere(['analyze', '-'], DENY)).toMatchObject({ status: 0, stdout: expect.stringContaining('HIGH') });
  expect((await runHere(['analyze', '-', '--fail-on', 'critical'], DENY)).status).toBe(0);
  expect((await runHere(['analyze', '-', '--fail-on', 'high'], DENY)).status).toBe(1);
  const partial = await runHere(['analyze', 'absent.json', '-', '--fail-on', 'high', '--format', 'json'], DENY);
  expect(partial.status).toBe(2);
  expect(JSON.parse(partial.stdout)).toMatchObject({
    input: { records: 1, rejected: [{ file: 'absent.json', reason: expect.stringContaining('no such file') }] },
    sessions: [{ id: 's' }],
  });
  expect(readdirSync(here())).toEqual([]);
});

test('import works beside a running server', async () => {
  const server = await serve();
  writeFileSync(join(here(), 'a.jsonl'), DENY);
  const args = ['import', 'a.jsonl', '--data', server.data];
  expect(await runHere(args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a.jsonl: 1 record accepted, 0 repeated'),
  });
  expect((await runHere(args)).stdout).toContain('0 records accepted, 1 repeated');
  expect(await server.api('/sessions')).toMatchObject({
    total: 1,
    items: [{ id: 's', severity: 'high' }],
  });
});

test('commands and a server without the configuration keep to its policy and its key', async () => {
  const flags = configured({
    capture: { rules: [{ field: 'user.email', mode: 'metadata' }] },
    signingKeyFile: fileOf(newSigningKey(), 'key.pem'),
    accessLog: { checkpointFile: join(folder(), 'checkpoint') },
  });
  const attributes = { 'user.email': 'ada@example.com', 'user.team': 'payments' };
  const line = otlpBatch([span({ name: 'gen_ai.tool.call', session: 's', request: 'r', attributes })]);
  const first = await serve({ flags });
  await first.stop();
  const { url, data, api } = await serve({ data: first.data });
  expect((await runHere(['import', '-', '--data', data], line)).status).toBe(0);
  const [{ key }] = (await api('/sessions')).items;
  const [{ record }] = (await api(`/sessions/${key}/report`)).steps[0].witnesses;
  const stored = await (
    await fetch(`${url}/api/v1/sessions/${key}/records/${record}/reveal`, { method: 'POST' })
  ).text();
  expect([stored.includes('payments'), stored.includes('ada@example.com')]).toEqual([true, false]);
  expect((await runHere(['backup', '--data', data, '--out', 'copy'])).status).toBe(0);
  expect((await runHere(['log', 'verify', '--data', data, ...flags])).stdout).toContain('is intact');
  expect((await runHere(['log', 'verify', '--data', 'copy'])).stdout).toContain('is intact');
});

test('a mistake gets one line that names it', async () => {
  const taken = await listen(createServer());
  const refusals: [string[], RegExp][] = [
    [['serve', '--host', 'console.example'], /Refusing to listen.*token/],
    [['--port', 'many'], /--port/],
    [['serve', '--port', `${taken}`], /is in use/],
    [['serve', '--config', 'absent.yaml'], /absent\.yaml/],
    [['serve', '--data='], /--data: the path is empty/],
    [['serve', '--config=~/absent-acs.yaml'], /^[^~]*absent-acs\.yaml/],
    [['import', '-', '--tenant', 'demo'], /--tenant/],
    [['analyze', '-', '--format', '\u001b[2J'], /\\u\{001B\}.*text, json/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = await runHere(args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
  }
});
