import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { defer } from '../harness/cleanup.ts';
import { run } from '../harness/command.ts';
import { folder } from '../harness/folders.ts';
import { serve } from '../harness/server.ts';
import { jsonLines, spanIds, traffic } from '../harness/traffic.ts';
import { analysed, expectIndexEqualsRebuild, expectStored, storedSpans } from './support/store.ts';

async function expectRecovery(data, { fill, makeRoom }) {
  const server = await serve({ data });
  const lines = traffic(6, 100);
  expect((await server.upload(jsonLines(lines.slice(0, 2)))).status).toBe(200);
  fill(server);

  let sent = 2;
  let response = await server.send(lines[sent]);
  while (response.ok && ++sent < lines.length) response = await server.send(lines[sent]);
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await response.json()).message).toMatch(/is full|cannot be read or written/);
  expect((await server.upload(gzipSync(jsonLines(lines.slice(sent, sent + 5))))).status).toBe(503);
  expect((await server.get('/healthz')).status).toBe(200);

  makeRoom(server);
  await expectStored(data, lines.slice(0, sent));
  for (const line of lines.slice(sent)) expect((await server.send(line)).status).toBe(200);
  await analysed(data);
  const { total, items } = await server.api('/sessions?limit=100');
  expect([total, items.filter(({ analysisError }) => analysisError)]).toEqual([100, []]);
  await server.stop();
  expect(await storedSpans(data)).toEqual(spanIds(lines));
  expect((await run(['log', 'verify', '--data', data])).output).toContain('The access log is intact.');
  await expectIndexEqualsRebuild(data);
}

/** Elsewhere a test that cannot be set up is skipped. In CI it fails. */
function prepare(skip, program, ...args) {
  const { status, error, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  const why = `${program} cannot be used here: ${error?.message ?? stderr}`;
  skip(status !== 0 && process.env.CI !== 'true', why);
  expect(status, why).toBe(0);
}

it('a full disk gets a retryable refusal, and the same server goes on once there is room', async ({ skip }) => {
  const data = folder();
  prepare(skip, 'mount', '-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', data);
  defer(() => void execFileSync('umount', ['--lazy', data]));
  const filler = join(data, 'filler');
  await expectRecovery(data, {
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(32 << 20))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(filler),
  });
});

it('endurance: so does a limit on the size of files', async ({ skip }) => {
  prepare(skip, 'prlimit', '--version');
  const limit = (bytes) => (server) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
  await expectRecovery(folder(), { fill: limit(600_000), makeRoom: limit('unlimited') });
});
