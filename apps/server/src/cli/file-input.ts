import { createReadStream } from 'node:fs';
import type { Input } from '../engine/ingest/read-input.ts';

async function* fileBytes(path: string, onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 })) {
    read += chunk.length;
    onRead(read);
    yield chunk;
  }
}

/** The file is opened when it is first read. */
export const fileInput = (path: string, onRead: (bytes: number) => void = () => {}): Input => ({
  name: path === '-' ? 'standard input' : path,
  path: path === '-' ? undefined : path,
  bytes: fileBytes(path, onRead),
});
