import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = resolve(ROOT, process.env.ACS_CONSOLE_BIN ?? 'dist/cli.js');

interface Receipt {
  readonly records: number;
  readonly sessions: readonly { readonly id: { readonly value: string }; readonly key: string }[];
}

export interface ConsoleServer {
  /** Such as `http://127.0.0.1:40123`. */
  readonly url: string;
  /** Its data folder. */
  readonly data: string;
  /** What makes a command use its store. */
  readonly storeFlags: readonly string[];
  /** Imports one JSON Lines file, and resolves once it is analysed. Strings are sent as they are. */
  importLines(lines: readonly unknown[], name?: string): Promise<Receipt>;
}

export const jsonLines = (lines: readonly unknown[]): string =>
  lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');

function connect(url: string, data: string): ConsoleServer {
  return {
    url,
    data,
    storeFlags: ['--data', data, ...(process.env.ACS_E2E_OPENSEARCH ? ['--config', join(data, 'store.yaml')] : [])],
    async importLines(lines, name = 'test.jsonl') {
      const address = `${url}/api/v1/imports?${new URLSearchParams({ name })}`;
      const headers = { 'content-type': 'application/octet-stream' };
      const response = await fetch(address, { method: 'POST', headers, body: jsonLines(lines) });
      if (!response.ok) throw new Error(`The import failed: ${response.status} ${await response.text()}`);
      return (await response.json()) as Receipt;
    },
  };
}

/** With ACS_E2E_OPENSEARCH set to a URL, each console keeps its store there. */
async function withStore(data: string, flags: readonly string[]): Promise<string[]> {
  const url = process.env.ACS_E2E_OPENSEARCH;
  if (url === undefined) return [...flags];
  const own = flags.includes('--config') ? await readFile(flags[flags.indexOf('--config') + 1], 'utf8') : '{}';
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  await writeFile(join(data, 'signing-key.pem'), key);
  const config = {
    ...JSON.parse(own),
    store: { type: 'opensearch', url, prefix: `e2e-${randomUUID()}` },
    signingKeyFile: 'signing-key.pem',
    accessLog: { checkpointFile: 'access-log.checkpoint' },
  };
  await writeFile(join(data, 'store.yaml'), JSON.stringify(config));
  return [...flags, '--config', join(data, 'store.yaml')];
}

/** Runs the built command on a free port with a new data folder, for as long as `use` takes. */
export async function withServer(flags: string[], use: (server: ConsoleServer) => Promise<void>): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), 'acs-e2e-'));
  const args = [BIN, 'serve', '--port', '0', '--data', data, ...(await withStore(data, flags))];
  const child = spawn(process.execPath, args);
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  try {
    const url = await new Promise<string>((ready, failed) => {
      createInterface(child.stdout).on('line', (line) => {
        const address = /^ACS Console is at (\S+)/.exec(line)?.[1];
        if (address) ready(address);
      });
      closed.then(() => failed(new Error(`${BIN} ended before it was ready:\n${log}`)), failed);
    });
    await use(connect(url, data));
  } finally {
    child.kill('SIGKILL');
    await closed;
    await rm(data, { recursive: true, force: true });
  }
}
