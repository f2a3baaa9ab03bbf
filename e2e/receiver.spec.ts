import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { BIN } from './harness/server.ts';
import { toolCall } from './harness/traces.ts';

const test = base.extend({
  /** Starts the built command, each time on the same data. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  start: async ({}, use, { outputDir }) => {
    const config = join(outputDir, 'console.yaml');
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(config, '{ port: 0, data: data, otlp: { grpcPort: 0 } }');
    const children = [];
    await use(async (...flags) => {
      const child = spawn(process.execPath, [BIN, 'serve', '--config', config, ...flags]);
      children.push(child);
      const server = { child, closed: once(child, 'close'), output: '' };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (server.output += chunk));
      await expect.poll(() => server.output).toMatch(/ACS Console is at \S+\n/);
      const after = (words) => new RegExp(`${words} (\\S+)`).exec(server.output)?.[1];
      return Object.assign(server, {
        url: after('Console is at'),
        grpcUrl: after('gRPC is at'),
        token: after('token:'),
      });
    });
    for (const child of children) child.kill('SIGKILL');
  },
});

const sessions = async (url, headers) => (await fetch(`${url}/api/v1/sessions?limit=1000`, { headers })).json();

test('nothing acknowledged is lost when the server is killed under load', async ({ start }) => {
  const { url, child, closed } = await start();
  const acknowledged = [];
  let next = 0;
  const sender = async () => {
    for (;;) {
      const session = `s${next++}`;
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: toolCall({ session }) };
      const response = await fetch(`${url}/v1/traces`, init).catch(() => null);
      if (!response) return;
      expect(response.status).toBe(200);
      if (acknowledged.push(session) === 100) child.kill('SIGKILL');
    }
  };
  await Promise.all([closed, ...Array.from({ length: 8 }, sender)]);
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);

  const restarted = await start();
  await expect
    .poll(async () => (await sessions(restarted.url)).items.map(({ id }) => id))
    .toEqual(expect.arrayContaining(acknowledged));
});

test('the built command takes gRPC, keeps 64-bit integers, and stops with a channel open', async ({ start }) => {
  const field = (number, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.of((number << 3) | 2, body.length), body]);
  };
  const twoToThe53PlusOne = [0x18, 0x81, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x10];
  const session = field(9, field(1, 'acs.session.id'), field(2, twoToThe53PlusOne));
  const request = field(1, field(2, field(2, field(5, 'acs.session'), session)));

  const { url, grpcUrl, child, closed } = await start();
  const channel = connect(grpcUrl);
  const call = channel.request({
    ':method': 'POST',
    ':path': '/opentelemetry.proto.collector.trace.v1.TraceService/Export',
    'content-type': 'application/grpc',
  });
  call.resume().end(Buffer.concat([Buffer.of(0, 0, 0, 0, request.length), request]));
  expect((await once(call, 'trailers'))[0]['grpc-status']).toBe('0');
  await expect.poll(async () => (await sessions(url)).items).toMatchObject([{ id: '9007199254740993' }]);
  child.kill('SIGTERM');
  expect(await closed).toEqual([0, null]);
});

test('a made token is printed once, and lets the simulator send', async ({ start }) => {
  const first = await start('--make-token');
  first.child.kill('SIGTERM');
  await first.closed;
  const second = await start('--make-token');
  const simulate = (token) =>
    spawnSync(process.execPath, [BIN, 'simulate', '--sessions', '60', '--to', second.url], {
      env: { ...process.env, ACS_INGEST_TOKEN: token },
      encoding: 'utf8',
    });
  const wrong = 'w'.repeat(32);
  expect(simulate(wrong)).toMatchObject({ status: 2, stderr: expect.stringContaining('401') });
  expect(simulate(first.token)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Sent [\d,]+ spans/) });
  await expect
    .poll(async () => (await sessions(second.url, { authorization: `Bearer ${first.token}` })).total)
    .toBe(60);
  expect(second.output).toContain('valid ingest token');
  expect(second.output).not.toMatch(new RegExp(`${first.token}|${wrong}`));
});
