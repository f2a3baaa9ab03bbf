// Ends the process groups and removes the folders that its parent still held when standard input closed, which it
// does however the parent ends. Each line is the whole list: a number is a group, and a string is a folder.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';

let held = [];
for await (const line of createInterface(process.stdin)) held = JSON.parse(line);

for (const group of held.filter(Number.isInteger)) {
  try {
    process.kill(-group, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
for (const folder of held.filter((each) => typeof each === 'string'))
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
