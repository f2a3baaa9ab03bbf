import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { launch } from './process.ts';

export const BIN = resolve(
  fileURLToPath(new URL('../..', import.meta.url)),
  process.env.ACS_CONSOLE_BIN ?? 'dist/cli.js',
);

export async function newFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'acs-pull-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** What must not depend on the way in. Witnesses, times below a microsecond and record digests do. */
const essence = ({ id, steps, findings }) => ({
  id,
  steps: steps
    .map(({ id, requestId, kind, tool, verdict, posture, late, execution, enforcement, policies }) =>
      JSON.stringify({ id, requestId, kind, tool, verdict, posture, late, execution, enforcement, policies }),
    )
    .sort(),
  findings: findings.map(({ code, severity, stepId }) => `${code} ${severity} ${stepId}`).sort(),
});

export type Essence = ReturnType<typeof essence>;

/** The built command, serving a new store. */
export async function serve(folder: string, flags: string[], headers: Record<string, string> = {}) {
  const args = [BIN, 'serve', '--port', '0', '--data', join(folder, 'data'), ...flags];
  const running = launch({ command: process.execPath, args, folder });
  onTestFinished(() => running.discard());
  const url = await running.until(async () => /^ACS Console is at (\S+)\s/m.exec(running.output())?.[1]);

  async function api(path: string, method = 'GET', json?: unknown) {
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...headers, ...(json !== undefined && { 'content-type': 'application/json' }) },
      body: JSON.stringify(json),
    });
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply.json();
  }

  async function sessions(): Promise<Essence[]> {
    const found: Essence[] = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await api(`/sessions?limit=100${cursor && `&cursor=${encodeURIComponent(cursor)}`}`);
      for (const { key } of page.items) found.push(essence(await api(`/sessions/${key}/report`)));
      cursor = page.nextCursor;
    }
    return found.sort((a, b) => a.id.localeCompare(b.id));
  }

  const sources = async () => (await api('/sources')).sources;
  return { url, api, sessions, sources, output: running.output, stop: running.discard };
}

export async function pulling(sources: readonly object[]) {
  const folder = await newFolder();
  const config = join(folder, 'config.yaml');
  const named = sources.map((source, at) => ({ name: `source-${at}`, lookback: '2d', interval: '1s', ...source }));
  await writeFile(config, JSON.stringify({ sources: named }));
  return serve(folder, ['--config', config]);
}

export async function imported(lines: readonly string[]): Promise<Essence[]> {
  const folder = await newFolder();
  const file = join(folder, 'traffic.jsonl');
  await writeFile(file, lines.join('\n'));
  await promisify(execFile)(process.execPath, [BIN, 'import', file, '--data', join(folder, 'data')]);
  const server = await serve(folder, []);
  const sessions = await server.sessions();
  await server.stop();
  return sessions;
}

export const PATIENCE = { timeout: 120_000, interval: 500 };

export type Console = Awaited<ReturnType<typeof pulling>>;

export async function expectSynced(server: Console, expected: Essence[]) {
  const unsettled = async () => (await server.sources()).filter(({ state }) => state !== 'synced');
  await expect.poll(unsettled, PATIENCE).toEqual([]);
  await expect.poll(server.sessions, PATIENCE).toEqual(expected);
}
