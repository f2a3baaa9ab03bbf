import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer } from './cleanup.ts';
import { tether } from './tether.ts';

export interface ProcessOptions extends Pick<SpawnOptions, 'env' | 'uid' | 'gid' | 'cwd'> {
  readonly input?: string | Uint8Array;
}

export interface Outcome {
  /** Null if a signal ended it. */
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Both, in the order of arrival. */
  readonly output: string;
}

export async function until(isDone: () => unknown, intervalMs = 2): Promise<void> {
  while (!(await isDone())) await sleep(intervalMs);
}

function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing was left of it.
  }
}

/** Starts a program. Neither it nor its children outlive the test. */
export function launch(command: string, args: readonly string[], { input, ...options }: ProcessOptions = {}) {
  const child = spawn(command, args, { ...options, detached: true });
  const { pid } = child;
  if (pid !== undefined) child.once('exit', () => killGroup(pid)).once('exit', tether(pid));
  const printed = { stdout: '', stderr: '', output: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
      printed.output += text;
    });
  child.stdin.on('error', () => {}).end(input);

  let hasEnded = false;
  const ended = once(child, 'close')
    .then(([status]) => status as number | null)
    .finally(() => {
      hasEnded = true;
    });
  const end = (signal: NodeJS.Signals) => async (): Promise<void> => {
    child.kill(signal);
    await ended.catch(() => {});
  };
  defer(end('SIGKILL'));
  return {
    pid,
    ended,
    hasEnded: () => hasEnded,
    output: () => printed.output,
    outcome: async (): Promise<Outcome> => ({ status: await ended, signal: child.signalCode, ...printed }),
    stop: end('SIGTERM'),
    kill: end('SIGKILL'),
    /** Fails if the program ends first. */
    async until(isReady: () => unknown, intervalMs?: number): Promise<void> {
      await until(async () => {
        const wasOver = hasEnded;
        if (await isReady()) return true;
        if (wasOver) throw new Error(`${command} ended too early, with ${await ended}:\n${printed.output}`);
        return false;
      }, intervalMs);
    },
  };
}

export type Running = ReturnType<typeof launch>;

/** Runs a program that must succeed, and gives its standard output. */
export async function succeed(command: string, args: readonly string[], options?: ProcessOptions): Promise<string> {
  const { status, stdout, output } = await launch(command, args, options).outcome();
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${status}:\n${output}`);
  return stdout;
}
