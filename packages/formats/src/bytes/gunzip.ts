import { createGunzip } from 'node:zlib';
import { inMib, LIMITS, Refusal } from '../limits.ts';

/** Deflate expands at most about a thousandfold, so one slice's output stays small. */
const SLICE_BYTES = 16 * 1024;
const DAMAGED = 'the gzip data is damaged or cut off; nothing past the damage was read';

/** Drives zlib by hand, because a stream pipeline discards the output it has buffered when it meets damage. */
export async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = createGunzip({ chunkSize: 64 * 1024 });
  const output: Buffer[] = [];
  let damaged = false;
  let wake = (): void => {};
  stream.on('data', (chunk: Buffer) => output.push(chunk));
  stream.on('error', () => {
    damaged = true;
  });
  stream.on('close', () => wake());
  let fed = 0;
  let produced = 0;

  async function* step(act: (done: () => void) => void): AsyncGenerator<Buffer> {
    if (!stream.closed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        act(resolve);
      });
    }
    for (const chunk of output.splice(0)) {
      produced += chunk.length;
      checkSize(produced, fed);
      yield chunk;
    }
    if (damaged) throw new Refusal(DAMAGED);
  }

  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = chunk.subarray(at, at + SLICE_BYTES);
        const before = fed;
        fed += slice.length;
        if (stream.bytesWritten === before) yield* step((done) => stream.write(slice, done));
        // zlib takes a zero byte after a member for padding, and ignores whatever follows it.
        const unread = slice.subarray(Math.max(0, stream.bytesWritten - before));
        if (unread.some((byte) => byte !== 0)) throw new Refusal(DAMAGED);
      }
    }
    yield* step(() => stream.end());
  } finally {
    stream.destroy();
  }
}

function checkSize(produced: number, fed: number): void {
  if (produced > LIMITS.decompressedBytes) {
    throw new Refusal(
      `decompresses to more than the limit of ${inMib(LIMITS.decompressedBytes)}; the rest was not read`,
    );
  }
  if (produced > LIMITS.compressionRatioAfterBytes && produced > fed * LIMITS.compressionRatio) {
    throw new Refusal(
      `decompresses to more than the limit of ${LIMITS.compressionRatio} times its size; the rest was not read`,
    );
  }
}
