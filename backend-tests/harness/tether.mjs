// Runs a command until standard input closes, which it does however the parent ends. Then no process is left.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';

const { command, args, options, folder } = JSON.parse(process.argv[2]);
const child = spawn(command, args, { ...options, stdio: ['ignore', 'inherit', 'inherit'], detached: true });
let isAbandoned = false;

/** @param {NodeJS.Signals} signal */
function signalGroup(signal) {
  try {
    process.kill(-child.pid, signal);
  } catch {
    // It has ended already.
  }
}

function abandon() {
  isAbandoned = true;
  signalGroup('SIGKILL');
}

// Any input asks for an orderly stop, which keeps the data for a restart.
process.stdin.on('data', () => {
  signalGroup('SIGTERM');
  setTimeout(signalGroup, 60_000, 'SIGKILL');
});
process.stdin.on('end', abandon);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, abandon);
child.on('exit', (code) => {
  signalGroup('SIGKILL');
  if (isAbandoned && folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.exit(code ?? 1);
});
