import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { otlpBatch, span } from '@acs/simulator';
import { BIN, withServer } from './harness/server.ts';
import { expect, test } from './harness/test.ts';
import { toolCall } from './harness/traces.ts';

function folder() {
  const path = test.info().outputPath();
  mkdirSync(path, { recursive: true });
  return path;
}

const run = (args: string[], input = '') =>
  spawnSync(process.execPath, [BIN, ...args], { cwd: folder(), input, encoding: 'utf8', timeout: 60_000 });
const DENY = toolCall({ session: 's', verdict: 'deny' });

test('analyze exits by what it found, and stores nothing', () => {
  expect(run(['analyze', '-'], DENY)).toMatchObject({ status: 0, stdout: expect.stringContaining('HIGH') });
  expect(run(['analyze', '-', '--fail-on', 'critical'], DENY).status).toBe(0);
  expect(run(['analyze', '-', '--fail-on', 'high'], DENY).status).toBe(1);
  const partial = run(['analyze', 'absent.json', '-', '--fail-on', 'high', '--format', 'json'], DENY);
  expect(partial.status).toBe(2);
  expect(JSON.parse(partial.stdout)).toMatchObject({
    input: { records: 1, rejected: [{ file: 'absent.json', reason: expect.stringContaining('no such file') }] },
    sessions: [{ id: 's' }],
  });
  expect(readdirSync(folder())).toEqual([]);
});

test('import works beside a running server', async ({ server, request }) => {
  writeFileSync(join(folder(), 'a.jsonl'), DENY);
  const args = ['import', 'a.jsonl', '--data', server.data];
  expect(run(args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a.jsonl: 1 record accepted, 0 repeated'),
  });
  expect(run(args).stdout).toContain('0 records accepted, 1 repeated');
  expect(await (await request.get(`${server.url}/api/v1/sessions`)).json()).toMatchObject({
    total: 1,
    items: [{ id: 's', severity: 'high' }],
  });
});

test('import without a configuration withholds what the server does', async ({ request }) => {
  const config = join(folder(), 'console.yaml');
  writeFileSync(config, 'capture: { rules: [{ field: user.email, mode: metadata }] }');
  const attributes = { 'user.email': 'ada@example.com', 'user.team': 'payments' };
  const line = otlpBatch([span({ name: 'gen_ai.tool.call', session: 's', request: 'r', attributes })]);
  await withServer(['--config', config], async ({ url, data }) => {
    expect(run(['import', '-', '--data', data], line).status).toBe(0);
    const json = async (path: string) => (await request.get(`${url}/api/v1/sessions${path}`)).json();
    const [{ key }] = (await json('')).items;
    const [{ record }] = (await json(`/${key}/report`)).steps[0].witnesses;
    const stored = await (await request.post(`${url}/api/v1/sessions/${key}/records/${record}/reveal`)).text();
    expect([stored.includes('payments'), stored.includes('ada@example.com')]).toEqual([true, false]);
  });
});

test('a mistake gets one line that names it', ({ server }) => {
  const refusals: [string[], RegExp][] = [
    [['serve', '--host', 'console.example'], /Refusing to listen.*token/],
    [['--port', 'many'], /--port/],
    [['serve', '--port', new URL(server.url).port], /is in use/],
    [['serve', '--config', 'absent.yaml'], /absent\.yaml/],
    [['import', '-', '--tenant', 'demo'], /--tenant/],
    [['analyze', '-', '--format', '\u001b[2J'], /\\u\{001B\}.*text, json/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = run(args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
  }
});
