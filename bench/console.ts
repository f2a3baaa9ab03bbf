import { readFileSync } from 'node:fs';
import { BIN } from '../e2e/harness/command.ts';
import { launch, type Running } from '../e2e/harness/process.ts';
import { type ConsoleServer, serve } from '../e2e/harness/server.ts';
import { REPORT_USAGE, usageIn } from '../e2e/harness/usage.ts';

const TICK_MS = 10;

/** The seed and the clock of all generated traffic. */
export const TRAFFIC = { seed: 1, now: Date.UTC(2026, 0, 15) } as const;

/** User and system time of all its threads, from Linux's /proc. */
export function cpuMs({ pid }: Running): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

export interface Usage {
  readonly ms: number;
  readonly cpuMs: number;
  readonly peakMB: number;
}

async function runNode(...args: string[]): Promise<Usage> {
  const began = performance.now();
  const { status, output } = await launch(process.execPath, [...REPORT_USAGE, ...args]).outcome();
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}:\n${output}`);
  const usage = usageIn(output);
  return { ms: performance.now() - began, cpuMs: usage.cpuMs, peakMB: usage.peakBytes / 1e6 };
}

const PARSE = `for await (const line of readline.createInterface(fs.createReadStream(process.argv[1]))) JSON.parse(line);`;

/** The least that any reader of the file must do. */
export const bareParse = (file: string): Promise<Usage> =>
  runNode(
    '--input-type=module',
    '-e',
    `import fs from 'node:fs'; import readline from 'node:readline'; ${PARSE}`,
    file,
  );

export const importInto = (data: string, file: string, ...flags: string[]): Promise<Usage> =>
  runNode(BIN, 'import', file, '--data', data, ...flags);

/** Connections are kept, as a browser's and a collector's are. */
export const measuredConsole = (data?: string, flags?: readonly string[]): Promise<ConsoleServer> =>
  serve({ data, flags, headers: { connection: 'keep-alive' } });

export async function deliver(server: ConsoleServer, batch: string): Promise<void> {
  const reply = await server.send(batch);
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${reply.status} ${text}`);
}
