import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { launch } from '../../backend-tests/harness/process.ts';

const BIN = resolve(fileURLToPath(new URL('../..', import.meta.url)), process.env.ACS_CONSOLE_BIN ?? 'dist/cli.js');
const REPORT = new URL('report.mjs', import.meta.url).href;

export function folder() {
  const path = mkdtempSync(join(tmpdir(), 'acs-faults-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function fileOf(content, name = 'input.jsonl') {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

export async function until(isDone) {
  while (!(await isDone())) await sleep(2);
}

/** The built command. `kill` is SIGKILL and `stop` SIGTERM. */
export function start(args, nodeFlags = []) {
  const { discard, ...running } = launch({
    command: process.execPath,
    args: [...nodeFlags, '--import', REPORT, BIN, ...args],
  });
  onTestFinished(discard);
  let hasEnded = false;
  void running.ended.then(() => {
    hasEnded = true;
  });
  return {
    ...running,
    kill: discard,
    hasEnded: () => hasEnded,
    peakMib: () => Number(/\[peak (\d+)/.exec(running.output())?.[1]) / 1024,
  };
}

export async function run(args, nodeFlags = []) {
  const { ended, output, peakMib } = start(args, nodeFlags);
  return { status: await ended, output: output(), peakMib: peakMib() };
}

export async function serve(data, flags = [], nodeFlags = []) {
  const server = start(['serve', '--port', '0', '--data', data, ...flags], nodeFlags);
  const url = await server.until(async () => /Console is at (\S+)\n/.exec(server.output())?.[1]);
  // No connection is kept: a server may close an idle one just as a busy machine gets round to using it.
  const get = (path) => fetch(url + path, { headers: { connection: 'close' } });
  const post = (path, body, headers) =>
    fetch(url + path, { method: 'POST', body, headers: { connection: 'close', ...headers } });
  return {
    ...server,
    url,
    pid: /\[pid (\d+)/.exec(server.output())?.[1],
    get,
    json: async (path) => (await get(`/api/v1${path}`)).json(),
    send: (body, headers = {}) => post('/v1/traces', body, { 'content-type': 'application/json', ...headers }),
    upload: (body) => post('/api/v1/imports', body, { 'content-type': 'application/octet-stream' }),
  };
}
