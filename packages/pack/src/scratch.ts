import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';

const CHUNK_BYTES = 1 << 18;

/** A private file with no name: it is gone once closed, however the process ends. */
export async function scratchFile(directory: string): Promise<FileHandle> {
  const path = join(directory, `.acs-pack-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** Reads by position, so that several readers can share a file, and leaves it open. */
export async function* readRange(file: FileHandle, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length; ) {
    const room = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, length - done));
    const { bytesRead } = await file.read(room, 0, room.length, start + done);
    if (bytesRead === 0) throw new Error('The file ended early.');
    done += bytesRead;
    yield room.subarray(0, bytesRead);
  }
}
