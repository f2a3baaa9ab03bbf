import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { AccessEntry, AccessEvent } from '@acs/model';
import type { LogRow, LogStore } from '@acs/store';
import type { Signer } from '../signing/signer.ts';
import { writeWhole } from '../signing/write-whole.ts';
import { EMPTY, filingOf, type Head, headOf, readCheckpoint, statement } from './chain.ts';

export interface LogFoundations {
  readonly store: LogStore;
  readonly signer: Signer;
  readonly now: () => number;
  /** Outside the store, so that whoever can only change the store cannot hide a cut. */
  readonly checkpointFile: string;
}

const LOST_CHECKPOINT: AccessEvent = {
  actor: { id: 'console', name: 'ACS Console' },
  action: 'alert',
  outcome: 'failed',
  operation: 'access log',
  tenants: 'all',
  sessions: [],
  parameters: {},
  detail: 'The checkpoint file was missing or not signed by this key, so entries before this one may have been cut.',
  address: null,
};

export const readIfThere = (file: string): Promise<string> =>
  readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return '';
    throw error;
  });

/** Resolves once the event and a checkpoint over it are on disk. Events that come together share one commit. */
export function createWriter({
  store,
  signer,
  now,
  checkpointFile,
}: LogFoundations): (event: AccessEvent) => Promise<void> {
  let written = EMPTY;
  let open: { events: AccessEvent[]; done: Promise<void> } | null = null;
  let idle: Promise<unknown> = Promise.resolve();

  const signed = async (kind: 'entry' | 'checkpoint', head: Head): Promise<string> =>
    (await signer.sign(statement(kind, head))).toString('base64');

  async function keep(head: Head, existing: 'keep' | 'replace'): Promise<void> {
    const checkpoint = { ...head, signature: await signed('checkpoint', head) };
    await writeWhole(checkpointFile, `${JSON.stringify(checkpoint)}\n`, existing);
  }

  /**
   * Goes on from the furthest point known, even if the store has lost it. So writing never heals a cut tail: it leaves
   * a gap for good. The checkpoint is read before the store, and so is never ahead of an intact one.
   */
  async function findEnd(): Promise<{ end: Head; isLost: boolean }> {
    const key = await signer.publicKey();
    const kept = readCheckpoint(await readIfThere(checkpointFile), key);
    const [last] = await store.readLog('all', { order: 'newest', limit: 1 });
    const end = [written, kept ?? EMPTY, last ? headOf(last) : EMPTY].reduce((a, b) => (b.length > a.length ? b : a));
    if (kept) return { end, isLost: false };
    if (end.length === 0) await keep(EMPTY, 'keep');
    // Another process may have begun the log between the two reads.
    return { end, isLost: end.length > 0 && !readCheckpoint(await readIfThere(checkpointFile), key) };
  }

  async function chain(start: Head, events: readonly AccessEvent[]): Promise<LogRow[]> {
    const rows: LogRow[] = [];
    let end = start;
    for (const event of events) {
      const entry: AccessEntry = { seq: end.length + 1, at: now(), previous: end.head, ...event };
      const text = JSON.stringify(entry);
      end = headOf({ seq: entry.seq, text });
      rows.push({ ...filingOf(entry), text, signature: await signed('entry', end) });
    }
    return rows;
  }

  async function commit(events: readonly AccessEvent[]): Promise<void> {
    // A round that writes less than all lost a number to another process, so the log as a whole always advances.
    for (let rest = events; rest.length > 0; ) {
      const { end, isLost } = await findEnd();
      if (isLost && rest[0] !== LOST_CHECKPOINT) rest = [LOST_CHECKPOINT, ...rest];
      const rows = await chain(end, rest);
      const count = await store.appendLog(rows);
      const last = rows[count - 1];
      if (last === undefined) continue;
      written = headOf(last);
      await keep(written, 'replace');
      rest = rest.slice(count);
    }
  }

  return (event) => {
    if (open === null) {
      const events: AccessEvent[] = [];
      const done = idle
        .then(() => setImmediate())
        .then(() => {
          open = null;
          return commit(events);
        });
      open = { events, done };
      idle = done.catch(() => {});
    }
    open.events.push(event);
    return open.done;
  };
}
