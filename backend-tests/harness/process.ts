import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const TETHER = fileURLToPath(new URL('tether.mjs', import.meta.url));

export interface Command {
  readonly command: string;
  readonly args: readonly string[];
  readonly options?: Pick<SpawnOptions, 'env' | 'uid' | 'gid' | 'cwd'>;
  /** Removed when the process is discarded, or its parent dies. */
  readonly folder?: string;
}

export function launch(command: Command) {
  const tether = spawn(process.execPath, [TETHER, JSON.stringify(command)]);
  const ended = once(tether, 'close').then(([code]) => code as number);
  let output = '';
  for (const stream of [tether.stdout, tether.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-20_000);
    });
  }
  tether.stdin.on('error', () => {});
  return {
    ended,
    output: () => output,
    async stop() {
      tether.stdin.write('stop');
      await ended;
    },
    async discard() {
      tether.stdin.end();
      await ended;
    },
    async until<Value>(isReady: () => Promise<Value | false | undefined>): Promise<Value> {
      for (; tether.exitCode === null; await sleep(100)) {
        const value = await isReady().catch(() => false as const);
        if (value) return value;
      }
      throw new Error(`${command.command} ended before it was ready:\n${output}`);
    },
  };
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A server that can be stopped and started again with its data. */
export async function startServer(command: Command, readyUrl: string) {
  let running = launch(command);
  const ready = () => running.until(async () => (await fetch(readyUrl)).ok);
  await ready();
  return {
    stop: () => running.stop(),
    async start() {
      running = launch(command);
      await ready();
    },
    discard: () => running.discard(),
  };
}
