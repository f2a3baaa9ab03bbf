import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { escapeText } from '@acs/view';

export const EXIT = { ok: 0, findings: 1, trouble: 2 } as const;

/** Messages can hold file names and arguments, so they are escaped like trace text. */
export function printError(message: string): void {
  process.stderr.write(`acs-console: ${message.split('\n').map(escapeText).join('\n  ')}\n`);
}

/** Faults of the program itself come with their stack. */
export function printFailure(error: unknown): void {
  const isBug = [TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind);
  printError(error instanceof Error ? (isBug && error.stack) || error.message : String(error));
}

/** A reader that stops early, such as `head`, is no error. */
export async function print(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  await pipeline(Readable.from(chunks), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

export interface Progress {
  show(line: string): void;
  clear(): void;
}

/** On standard error: one line rewritten in a terminal, and an occasional line in a log. */
export function createProgress(): Progress {
  const { isTTY, columns } = process.stderr;
  const interval = isTTY ? 100 : 2000;
  let shownAt = isTTY ? 0 : performance.now();
  return {
    show(line) {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      process.stderr.write(isTTY ? `\r\x1b[K${line.slice(0, (columns || 80) - 1)}` : `${line}\n`);
    },
    clear() {
      if (isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}
