import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defer } from './cleanup.ts';
import { tether } from './tether.ts';

/** A new, empty folder that lasts for the test. */
export function folder(): string {
  const path = mkdtempSync(join(tmpdir(), 'acs-e2e-'));
  const release = tether(path);
  defer(() => {
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    release();
  });
  return path;
}

export function fileOf(content: string | Uint8Array, name = 'input.jsonl'): string {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

/** Written line by line, since it may be larger than a string can be. */
export function fileOfLines(lines: Iterable<string>): string {
  const path = fileOf('');
  for (const line of lines) appendFileSync(path, `${line}\n`);
  return path;
}
