import { type FileHandle, open, stat, statfs } from 'node:fs/promises';
import { peek } from '@acs/formats';
import { PackError, scratchFile, type VerifiedPack, verifyPack } from '@acs/pack';
import { formatBytes } from '@acs/text';
import { type Input, readInput } from '../../engine/ingest/read-input.ts';
import { type Items, type Tally, tallyOf } from '../../engine/ingest/tally.ts';

interface Readers {
  /** Where a pack that is no regular file waits, without a name, while it is checked and read. */
  readonly scratch: string;
  plain(items: Items): Promise<Tally>;
  /** Called before anything is kept of a zip archive, to refuse it. */
  onArchive?(): void;
  pack(pack: VerifiedPack): Promise<Tally>;
}

const ZIP_START = Buffer.from('PK\x03\x04', 'latin1');

/** A zip's directory is at its end, so a stream has to be kept whole before any of it can be checked. */
async function keep(bytes: AsyncIterable<Uint8Array>, file: FileHandle, scratch: string): Promise<void> {
  const { bavail, bsize } = await statfs(scratch);
  const limit = (bavail * bsize) / 2;
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > limit)
      throw new PackError([{ file: null, fault: `it is larger than half the free disk space, ${formatBytes(limit)}` }]);
    await file.appendFile(chunk);
  }
}

/** Tells a pack from a trace file by its content. Nothing of a pack is handed on unless all of it verifies. */
export async function openInput(input: Input, readers: Readers): Promise<Tally> {
  const { head, bytes, close } = await peek(input.bytes, ZIP_START.length);
  if (!head.subarray(0, ZIP_START.length).equals(ZIP_START))
    return readers.plain(readInput({ name: input.name, bytes }));
  readers.onArchive?.();
  const path = input.path !== undefined && (await stat(input.path)).isFile() ? input.path : null;
  const file = await (path === null ? scratchFile(readers.scratch) : open(path));
  try {
    let pack: VerifiedPack;
    try {
      await (path === null ? keep(bytes, file, readers.scratch) : close());
      pack = await verifyPack(file);
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
      const reason = `This zip archive is refused as an evidence pack, and nothing of it was read: ${error.message}`;
      return { ...tallyOf(), rejected: [{ type: 'rejected', line: null, reason }] };
    }
    return await readers.pack(pack);
  } finally {
    await file.close();
  }
}
