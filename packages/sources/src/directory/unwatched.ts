import { z } from 'zod';
import type { Gap } from '../sync/reader.ts';
import type { Position } from './follow-file.ts';
import { type Listing, listFiles } from './list-files.ts';
import { lostAmong } from './lost-files.ts';

/** Past this many files, the rest share one gap, under `null`. */
export const NAMED_LOSSES = 200;
/** A file was not watched if its turn is this much overdue, as when the folder could not be read. */
const OVERDUE_MS = 60_000;

/** By file: when it was last read, and when it was found cut or gone. */
export const unwatchedSchema = z.array(
  z.tuple([z.string().nullable(), z.object({ from: z.number(), to: z.number() })]),
);
type Saved = z.infer<typeof unwatchedSchema>;

interface Watch {
  /** Lists the folder, and notes the files that were cut or went while they could have grown unseen. */
  look(now: number): Promise<Listing>;
  /** After a pass, which dealt with all files but these. */
  passed(failed: ReadonlySet<string>): void;
  state(): Saved;
  gaps(): Gap[];
}

export function createWatch(
  { path, interval }: { readonly path: string; readonly interval: number },
  positions: ReadonlyMap<string, Position>,
  saved: Saved = [],
): Watch {
  const losses = new Map(saved);
  // In memory only, so after a start no file has been watched.
  let watched = { ids: new Set<string>(), at: 0 };
  let lookedAt = 0;

  return {
    async look(now) {
      lookedAt = now;
      const isOverdue = now - watched.at > interval + OVERDUE_MS;
      // Bytes that were seen and not read are reported as such.
      const due = [...positions].filter(([id, { unread }]) => unread === 0 && (isOverdue || !watched.ids.has(id)));
      const lostIn = ({ files }: Listing): Promise<Position[]> =>
        lostAmong(path, due, files, (id) => positions.has(id));
      const first = await listFiles(path);
      if (due.length === 0 || (await lostIn(first)).length === 0) return first;
      // The first may have missed a file that was being renamed.
      const second = await listFiles(path);
      for (const { name, readAt } of await lostIn(second)) {
        const file = losses.has(name) || losses.size < NAMED_LOSSES ? name : null;
        losses.set(file, { from: Math.min(readAt, losses.get(file)?.from ?? now), to: now });
      }
      return second;
    },
    passed(failed) {
      watched = { ids: new Set([...positions.keys()].filter((id) => !failed.has(id))), at: lookedAt };
    },
    state: () => [...losses],
    gaps: () =>
      [...losses].map(([file, period]) => ({
        kind: 'lost',
        period,
        sessionId: null,
        file,
        reason: `${file === null ? 'More files were' : 'It was'} removed, truncated or replaced while the console was not watching, so lines added before that may be lost.`,
      })),
  };
}
