import { markOf } from './file-bytes.ts';
import type { Position } from './follow-file.ts';
import { causeOf, type ListedFile, withListed } from './list-files.ts';

/** Among more new files than this, a copy is looked for only under its old name. */
const TRIED_COPIES = 20;

/** Whether the file still starts with all that was read at this position; `null` if it cannot be read now. */
async function holds(path: string, listed: ListedFile, { offset, mark, done }: Position): Promise<boolean | null> {
  if (done === listed.version) return true;
  // No line was complete. So it is a document or was empty, and a new version that has not grown has lost something.
  if (mark === null) return done === null || listed.size > Number.parseInt(done, 10);
  if (listed.size < offset) return false;
  const found = await withListed(path, listed, (file) => markOf(file, offset)).catch((error: unknown) => {
    if (causeOf(error) === undefined) throw error;
  });
  return found === undefined ? null : found === mark;
}

/**
 * The files that are cut or gone, and live on in no new file either. Rotation by copy leaves such a file, and after a
 * new mount every file is one.
 */
export async function lostAmong(
  path: string,
  unwatched: readonly (readonly [id: string, position: Position])[],
  files: readonly ListedFile[],
  isKnown: (id: string) => boolean,
): Promise<Position[]> {
  const byId = new Map(files.map((file) => [file.id, file]));
  const names = new Set(files.map(({ name }) => name));
  const fresh = files.filter(({ id }) => !isKnown(id));
  const freshByName = new Map(fresh.map((file) => [file.name, file]));

  async function livesOn(id: string, position: Position): Promise<boolean> {
    const itself = byId.get(id);
    if (itself && (await holds(path, itself, position)) !== false) return true;
    if (position.mark === null) return freshByName.get(position.name)?.version === position.done;
    // Rotation leaves a file of that name. Without one, a copy may be older than the file's last lines.
    if (!names.has(position.name)) return false;
    for (const copy of fresh.length > TRIED_COPIES ? [freshByName.get(position.name)] : fresh)
      if (copy && (await holds(path, copy, position))) return true;
    return false;
  }

  const lost: Position[] = [];
  for (const [id, position] of unwatched) if (!(await livesOn(id, position))) lost.push(position);
  return lost;
}
