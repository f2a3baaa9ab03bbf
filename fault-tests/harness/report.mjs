// Loaded before the command, to tell a test what it cannot see from outside.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  writeSync(2, `[pid ${process.pid}]\n`);
  process.on('exit', () => writeSync(2, `[peak ${process.resourceUsage().maxRSS} KiB]\n`));
}
