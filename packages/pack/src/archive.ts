import type { FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createInflateRaw } from 'node:zlib';
import { formatCount } from '@acs/text';
import { type Entry, fromFdPromise, parseExtraFields, type ZipFile } from 'yauzl';
import { MANIFEST, PACK_LIMITS } from './format.ts';
import { PackError, type Problem, refusal } from './problem.ts';
import { readRange } from './scratch.ts';

export interface Member {
  readonly name: string;
  /** As the archive states it. `bytes` never gives more. */
  readonly size: number;
  bytes(): AsyncGenerator<Buffer>;
}

export interface Archive {
  readonly members: readonly Member[];
  /** Whatever could make another program unpack something else than `members`. */
  readonly problems: readonly Problem[];
}

const [STORED, DEFLATED] = [0, 8];
const HAS_DESCRIPTOR = 8;
const DESCRIPTOR_SIGNATURE = 0x08074b50;
/** Zip64, times and owners. Others can rename a file or make it a link. */
const PLAIN_EXTRAS: ReadonlySet<number> = new Set([0x0001, 0x000a, 0x5455, 0x5855, 0x7875]);
/** A version, a checksum, then a name that some programs prefer to the entry's own. */
const UNICODE_PATH = 0x7075;
/** The end record alone, and with its two zip64 records. */
const END_BYTES = [22, 98];
const IN_ZIP64 = 0xffffffff;

const nameOf = (entry: Entry): string => entry.fileNameRaw.toString();

/** The library's types call this a boolean. It is the offset of the next directory record. */
const cursorOf = (zip: ZipFile): number => Number(zip.readEntryCursor);

async function* unpack(file: FileHandle, entry: Entry, start: number): AsyncGenerator<Buffer> {
  const damaged = refusal(nameOf(entry), 'changed: its data does not match the size and checksum stated for it');
  const packed = readRange(file, start, entry.compressedSize);
  const inflate = entry.compressionMethod === DEFLATED ? createInflateRaw({ chunkSize: 1 << 18 }) : null;
  let [size, checksum] = [0, 0];
  try {
    for await (const chunk of inflate ? pipeline(packed, inflate, () => {}) : packed) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw damaged;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : damaged;
  }
  const isAllUsed = inflate === null || inflate.bytesWritten === entry.compressedSize;
  if (size !== entry.uncompressedSize || checksum !== entry.crc32 || !isAllUsed) throw damaged;
}

/** The length of the descriptor at `at`, or -1 if it does not repeat the directory. */
async function descriptorLength(file: FileHandle, entry: Entry, at: number): Promise<number> {
  const found = await buffer(readRange(file, at, 24));
  if (found.readUInt32LE(0) !== DESCRIPTOR_SIGNATURE || found.readUInt32LE(4) !== entry.crc32) return -1;
  const agree = (packed: number | bigint, size: number | bigint): boolean =>
    Number(packed) === entry.compressedSize && Number(size) === entry.uncompressedSize;
  if (agree(found.readBigUInt64LE(8), found.readBigUInt64LE(16))) return 24;
  return agree(found.readUInt32LE(8), found.readUInt32LE(12)) ? 16 : -1;
}

async function locate(file: FileHandle, zip: ZipFile, entry: Entry): Promise<{ start: number; end: number }> {
  const local = await zip.readLocalFileHeaderPromise(entry);
  const start = local.fileDataStart;
  const isDeferred = (entry.generalPurposeBitFlag & HAS_DESCRIPTOR) !== 0;
  const descriptor = isDeferred ? await descriptorLength(file, entry, start + entry.compressedSize) : 0;
  const same = ['generalPurposeBitFlag', 'compressionMethod', 'lastModFileTime', 'lastModFileDate'] as const;
  const sums = ['crc32', 'compressedSize', 'uncompressedSize'] as const;
  const isAgreed =
    descriptor >= 0 &&
    local.fileName.equals(entry.fileNameRaw) &&
    same.every((field) => local[field] === entry[field]) &&
    sums.every((field) => [entry[field], IN_ZIP64].includes(local[field]) || (isDeferred && local[field] === 0));
  if (!isAgreed) throw refusal(nameOf(entry), "changed: its own header and the archive's directory disagree");

  const type = (entry.externalFileAttributes >>> 16) & 0o170000;
  const isPlain =
    [0, 0o100000].includes(type) &&
    [STORED, DEFLATED].includes(entry.compressionMethod) &&
    !entry.isEncrypted() &&
    entry.fileCommentLength === 0 &&
    [...entry.extraFields, ...parseExtraFields(local.extraField)].every(
      ({ id, data }) => PLAIN_EXTRAS.has(id) || (id === UNICODE_PATH && data.subarray(5).equals(entry.fileNameRaw)),
    );
  if (!isPlain) throw refusal(nameOf(entry), 'not a plain file: a link, a folder, encrypted, or with data attached');
  return { start, end: start + entry.compressedSize + descriptor };
}

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > PACK_LIMITS.entries)
    throw refusal(null, `it has ${formatCount(zip.entryCount)} entries, and the limit is ${PACK_LIMITS.entries}`);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const names = entries.map(nameOf);
  if (!names.includes(MANIFEST) && names.some((name) => name.endsWith(`/${MANIFEST}`)))
    throw refusal(null, "a pack's files are inside a folder here; use the original zip, or zip the files themselves");
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > PACK_LIMITS.ratioAfterBytes && size > PACK_LIMITS.ratio * zip.fileSize)
    throw refusal(null, `it would unpack to more than the limit of ${PACK_LIMITS.ratio} times its size`);
  return entries.sort((a, b) => a.relativeOffsetOfLocalHeader - b.relativeOffsetOfLocalHeader);
}

/** Every byte of the file must belong to exactly one entry or to the directory. */
async function survey(file: FileHandle): Promise<Archive> {
  // Never closed: that would close `file`, which is the caller's.
  const zip = await fromFdPromise(file.fd, { autoClose: false, decodeStrings: false, validateEntrySizes: false });
  const directoryStart = cursorOf(zip);
  const members: Member[] = [];
  const problems: Problem[] = [];
  let reached = 0;
  for (const entry of await listEntries(zip)) {
    const name = nameOf(entry);
    const { start, end } = await locate(file, zip, entry).catch((error: NodeJS.ErrnoException) => {
      throw error instanceof PackError || error.syscall ? error : refusal(name, 'changed: its header is damaged');
    });
    if (entry.relativeOffsetOfLocalHeader < reached) throw refusal(name, 'it overlaps another entry');
    if (entry.relativeOffsetOfLocalHeader > reached)
      problems.push({ file: name, fault: 'data that belongs to no file comes before it' });
    reached = end;
    members.push({ name, size: entry.uncompressedSize, bytes: () => unpack(file, entry, start) });
  }
  if (reached !== directoryStart || !END_BYTES.includes(zip.fileSize - cursorOf(zip)) || zip.comment.length > 0)
    problems.push({ file: null, fault: 'data that belongs to no file comes after the last one' });
  return { members, problems };
}

/** Reads the directory and the headers only. Nothing is ever unpacked to disk. */
export const readArchive = (file: FileHandle): Promise<Archive> =>
  survey(file).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof PackError || error.syscall) throw error;
    throw refusal(null, 'it is not a whole zip archive: it is cut off, damaged, or has data before or after it');
  });
