import { escapeText } from '@acs/text';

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

const ignore = (): void => {};

/** A reader that stops early, such as `head`, is no error. */
export async function print(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  // A failed write also comes as an event, which must have a listener. `pipeline` would leave new ones with each call.
  process.stdout.off('error', ignore).on('error', ignore);
  for await (const chunk of chunks) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    if (error?.code === 'EPIPE') return;
    if (error) throw error;
  }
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
