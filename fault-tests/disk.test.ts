import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { folder, run, serve } from './harness/command.ts';
import { analysed, expectIndexEqualsRebuild, expectStored, storedSpans } from './harness/store.ts';
import { asFile, spanIds, traffic } from './harness/traffic.ts';

async function expectRecovery(data, { fill, makeRoom }) {
  const server = await serve(data);
  const lines = traffic(6, 100);
  expect((await server.upload(asFile(lines.slice(0, 2)))).status).toBe(200);
  fill(server);

  let sent = 2;
  let response = await server.send(lines[sent]);
  while (response.ok && ++sent < lines.length) response = await server.send(lines[sent]);
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await response.json()).message).toMatch(/is full|cannot be read or written/);
  expect((await server.upload(gzipSync(asFile(lines.slice(sent, sent + 5))))).status).toBe(503);
  expect((await server.get('/healthz')).status).toBe(200);

  makeRoom(server);
  await expectStored(data, lines.slice(0, sent));
  for (const line of lines.slice(sent)) expect((await server.send(line)).status).toBe(200);
  await analysed(data);
  const { total, items } = await server.json('/sessions?limit=100');
  expect([total, items.filter(({ analysisError }) => analysisError)]).toEqual([100, []]);
  await server.stop();
  expect(await storedSpans(data)).toEqual(spanIds(lines));
  expect((await run(['log', 'verify', '--data', data])).output).toContain('The access log is intact.');
  await expectIndexEqualsRebuild(data);
}

it('a full disk gets a retryable refusal, and the same server goes on once there is room', async ({ skip }) => {
  const data = folder();
  skip(spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', data]).status !== 0, 'mounting is not permitted');
  onTestFinished(() => void execFileSync('umount', ['--lazy', data]));
  const filler = join(data, 'filler');
  await expectRecovery(data, {
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(32 << 20))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(filler),
  });
});

it('so does a limit on the size of files', async ({ skip }) => {
  skip(spawnSync('prlimit', ['--version']).status !== 0, 'there is no prlimit');
  const limit = (bytes) => (server) => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${bytes}:`]);
  await expectRecovery(folder(), { fill: limit(600_000), makeRoom: limit('unlimited') });
});
