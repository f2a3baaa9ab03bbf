// Loaded before a program, to tell what cannot be seen from outside once it has ended.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, `[usage ${JSON.stringify(process.resourceUsage())}]\n`));
