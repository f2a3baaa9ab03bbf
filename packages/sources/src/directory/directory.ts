import { constants, open } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Gap, Host, Reader } from '../sync/reader.ts';
import { follow, type Position, positionSchema, startOf } from './follow-file.ts';
import { causeOf, isGone, type ListedFile, listFiles } from './list-files.ts';

export interface DirectorySettings {
  readonly path: string;
  readonly interval: number;
  /** How long a file must stay unchanged before a document, or a last line with no line break, is read. */
  readonly settle: number;
}

const checkpointSchema = z.object({
  positions: z.array(z.tuple([z.string(), positionSchema])),
  /** When each file last went with bytes unread. `null` stands for all those past `NAMED_LOSSES`. */
  losses: z.array(z.tuple([z.string().nullable(), z.number()])),
});
const NAMED_LOSSES = 200;

/** The bytes may have told of any time before they were lost. */
const lossGap = ([file, at]: [string | null, number]): Gap => ({
  kind: 'lost',
  period: { from: 0, to: at },
  sessionId: null,
  file,
  reason: `${file === null ? 'More files were' : 'It was'} removed, truncated or replaced with bytes unread.`,
});

/** A document that never stops changing is read after this many times `settle`. */
const PATIENCE = 12;

export async function checkDirectory(path: string): Promise<string> {
  const { files, unreadable } = await listFiles(path);
  return `The folder can be read. Files in it: ${files.length}${unreadable.size > 0 ? `; unreadable: ${unreadable.size}` : ''}.`;
}

/** Follows the files of a folder by their identity and not their name, so rotation loses and repeats nothing. */
export function createDirectoryReader(settings: DirectorySettings, host: Host, checkpoint: unknown): Reader {
  const { path, interval, settle } = settings;
  const saved = checkpointSchema.safeParse(checkpoint).data;
  const positions = new Map(saved?.positions);
  const losses = new Map(saved?.losses);
  /** By our own clock: a file's times may come from another machine, or have been copied with it. */
  const waiting = new Map<string, { version: string; changedAt: number; since: number }>();
  let missing = new Set<string>();
  let gaps: Gap[] = [];
  let syncedAt: number | null = null;
  let failing = false;

  async function reportUnread({ name, line, unread }: Position, fate: string): Promise<void> {
    if (unread === 0) return;
    const reason = `the file was ${fate} before its last ${unread} bytes could be read`;
    await host.ingest([[{ type: 'rejected', line, reason }]], name);
    losses.set(losses.has(name) || losses.size < NAMED_LOSSES ? name : null, host.now());
  }

  async function visit(listed: ListedFile, signal: AbortSignal): Promise<boolean> {
    const { id, name, version } = listed;
    const known = { ...(positions.get(id) ?? startOf(name)), name };
    positions.set(id, known);
    if (known.done === version) return false;
    const now = host.now();
    const before = waiting.get(id);
    const wait = before?.version === version ? before : { version, changedAt: now, since: before?.since ?? now };
    waiting.set(id, wait);

    // Non-blocking, in case a pipe has taken the name since the listing.
    const file = await open(join(path, name), constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const { dev, ino } = await file.stat({ bigint: true });
      if (`${dev}:${ino}` !== id) return false;
      const isStable = now - wait.changedAt >= settle;
      const isOverdue = now - wait.since >= PATIENCE * settle;
      const { position, more } = await follow(known, { file, listed, isStable, isOverdue, host, reportUnread, signal });
      positions.set(id, position);
      if (position.done !== null) waiting.delete(id);
      return more;
    } finally {
      await file.close();
    }
  }

  /** A listing can miss a file that is being renamed, so it counts as gone only when two in a row lack it. */
  async function forgetGone(listed: ReadonlySet<string>): Promise<void> {
    for (const [id, position] of positions) {
      if (listed.has(id) || !missing.has(id)) continue;
      await reportUnread(position, 'removed');
      positions.delete(id);
      waiting.delete(id);
    }
    missing = new Set([...positions.keys()].filter((id) => !listed.has(id)));
  }

  async function pass(signal: AbortSignal): Promise<boolean> {
    const { files, unreadable } = await listFiles(path);
    const found: Gap[] = [];
    const gap = (kind: Gap['kind'], file: string, reason: string): number =>
      found.push({ kind, period: null, sessionId: null, file, reason });
    let fault: unknown;
    for (const listed of files) {
      try {
        if (await visit(listed, signal)) gap('unread', listed.name, 'Not read to its end yet.');
      } catch (error) {
        signal.throwIfAborted();
        // Whatever one file causes, the others get their turn.
        if (causeOf(error) === undefined) fault ??= error;
        if (!isGone(error))
          unreadable.set(listed.name, `It cannot be read: ${causeOf(error) ?? 'see the last error'}.`);
      }
      syncedAt = host.now();
    }
    const more = found.length > 0;
    await forgetGone(new Set(files.map(({ id }) => id)));
    for (const [name, reason] of unreadable) gap('owed', name, reason);
    gaps = found;
    if (fault !== undefined) throw fault;
    return more;
  }

  return {
    async step(signal) {
      const more = await pass(signal).catch((error: unknown) => {
        failing = true;
        throw error;
      });
      failing = false;
      syncedAt = host.now();
      return more ? syncedAt : syncedAt + interval;
    },
    checkpoint: () => ({ positions: [...positions], losses: [...losses] }),
    progress: () => ({
      syncedAt,
      failing,
      covers: null,
      following: positions.size,
      gaps: [...gaps, ...[...losses].map(lossGap)],
    }),
    // Every pass tries every file.
    retry() {},
  };
}
