import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';

const held = new Set<number | string>();
let reaper: Socket | undefined;

function startReaper(): Socket {
  const script = join(import.meta.dirname, 'reaper.mjs');
  const child = spawn(process.execPath, [script], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  child.unref();
  return (child.stdin as Socket).unref();
}

function tell(): void {
  reaper ??= startReaper();
  reaper.write(`${JSON.stringify([...held])}\n`);
}

/** Until the function that this gives is called, a process group or a folder does not outlive this process. */
export function tether(groupOrFolder: number | string): () => void {
  held.add(groupOrFolder);
  tell();
  return () => {
    held.delete(groupOrFolder);
    tell();
  };
}
