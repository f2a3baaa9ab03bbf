import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const BIN = resolve(fileURLToPath(new URL('..', import.meta.url)), process.env.ACS_CONSOLE_BIN ?? 'dist/cli.js');
const TICK_MS = 10;

/** The seed and the clock of all generated traffic. */
export const TRAFFIC = { seed: 1, now: Date.UTC(2026, 0, 15) } as const;

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'acs-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileOf(lines: Iterable<string>): string {
  const path = join(scratch(), 'traffic.jsonl');
  const file = openSync(path, 'w');
  for (const line of lines) writeSync(file, `${line}\n`);
  closeSync(file);
  return path;
}

/** User and system time of all its threads, from Linux's /proc. */
function cpuMs({ pid }: ChildProcess): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

export interface Usage {
  readonly ms: number;
  readonly cpuMs: number;
  readonly peakMB: number;
}

const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

export async function runNode(...args: string[]): Promise<Usage> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [chunks, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(chunks.join('').trim().split('\n').at(-1) ?? '');
  return { ms: performance.now() - start, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMB: (maxRSS * 1024) / 1e6 };
}

export const importInto = (data: string, file: string): Promise<Usage> => runNode(BIN, 'import', file, '--data', data);

export interface Served {
  readonly url: string;
  api<T>(path: string): Promise<T>;
  send(batch: string): Promise<void>;
  cpuMs(): number;
  stop(): Promise<void>;
}

export async function serve(data: string): Promise<Served> {
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await closed;
  };
  onTestFinished(stop);
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const url = /http:\S+/.exec(line)?.[0];
  if (url === undefined) throw new Error('The console did not start.');

  async function request<T>(path: string, init?: RequestInit): Promise<T> {
    const reply = await fetch(url + path, init);
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return (await reply.json()) as T;
  }
  return {
    url,
    api: (path) => request(`/api/v1${path}`),
    send: (body) => request('/v1/traces', { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
    cpuMs: () => cpuMs(child),
    stop,
  };
}
