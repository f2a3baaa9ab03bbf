import { constants, type FileHandle, open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { SourceError } from '../contract/source-error.ts';

export interface ListedFile {
  /** Stays the same when the file is renamed. */
  readonly id: string;
  /** Relative to the folder. */
  readonly name: string;
  readonly size: number;
  /** Changes whenever the content does. */
  readonly version: string;
}

export interface Listing {
  readonly files: readonly ListedFile[];
  /** Why, by name. */
  readonly unreadable: Map<string, string>;
}

const MAX_ENTRIES = 20_000;

/** The system's words for a failed file operation, if that is what the error is. */
export const causeOf = (error: unknown): string | undefined =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];

export const isGone = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** The regular files in a folder and below. Hidden names are passed over, and so are links to folders. */
export async function listFiles(root: string): Promise<Listing> {
  const files = new Map<string, ListedFile>();
  const unreadable = new Map<string, string>();
  const folders = [''];
  let seen = 0;
  const note = (name: string, error: unknown): undefined => {
    if (causeOf(error) === undefined) throw error;
    if (name === '')
      throw new SourceError(
        `The folder cannot be read: ${causeOf(error)}.`,
        "Check `path`, and that the console's user may read the folder.",
      );
    if (!isGone(error)) unreadable.set(name, `It cannot be read: ${causeOf(error)}.`);
    // Node replaces the bytes of such a name, and then finds nothing under it.
    else if (name.includes('\ufffd')) unreadable.set(name, 'It cannot be read: its name is not UTF-8.');
  };

  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error) => note(folder, error));
    for (const entry of entries ?? []) {
      if (entry.name.startsWith('.')) continue;
      if (++seen > MAX_ENTRIES)
        throw new SourceError(
          `The folder holds more than the limit of ${MAX_ENTRIES} files.`,
          'Move away the files that have been read.',
        );
      const name = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(name);
      const stats = await stat(join(root, name), { bigint: true }).catch((error) => note(name, error));
      if (!stats?.isFile()) continue;
      const id = `${stats.dev}:${stats.ino}`;
      files.set(id, { id, name, size: Number(stats.size), version: `${stats.size}:${stats.mtimeNs}` });
    }
  }
  return { files: [...files.values()], unreadable };
}

/** `undefined` if another file has taken the name since the listing. */
export async function withListed<T>(
  root: string,
  { id, name }: ListedFile,
  use: (file: FileHandle) => Promise<T>,
): Promise<T | undefined> {
  // Non-blocking, in case that is a pipe.
  const file = await open(join(root, name), constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const { dev, ino } = await file.stat({ bigint: true });
    return `${dev}:${ino}` === id ? await use(file) : undefined;
  } finally {
    await file.close();
  }
}
