import { expect } from 'vitest';
import { start } from '../../harness/command.ts';

interface Moment {
  /** Only statements that hold this text count. */
  readonly sql?: string;
  /** Statements count only once this file exists. */
  readonly once?: string;
  /** Each thread counts for itself. */
  readonly nth: number;
}

/** Runs the built command until SIGKILL ends it at that statement, and gives what it printed. Fails if it ends otherwise. */
export async function killedAt(moment: Moment, args: readonly string[]): Promise<string> {
  const nodeFlags = ['--import', new URL('die-at.mjs', import.meta.url).href];
  const running = start(args, { nodeFlags, env: { ACS_DIE_AT: JSON.stringify(moment) } });
  const { signal, output } = await running.outcome();
  expect(signal, `The moment ${JSON.stringify(moment)} never came:\n${output}`).toBe('SIGKILL');
  return output;
}
