import { hash } from 'node:crypto';
import type { Evidence, Origin } from '@acs/model';
import { decompress } from './codec.ts';
import type { Delivery, NewRecord } from './store.ts';
import { StoreError } from './store-error.ts';

type Slot = Pick<NewRecord, 'sha256' | 'body' | 'line'>;

/** Records that came together, as they were read from the store: any of them may be damaged. */
export interface Block {
  readonly origin: Origin;
  readonly receivedAt: number;
  readonly records: readonly Slot[];
}

/** Showing one raw record decompresses its block, so blocks stay about this small. */
export const BLOCK_CHARACTERS: number = 1 << 20;

const CURE = 'Import the original again to repair it, or restore a backup.';
/** Holds the place of a lost record in a block that is repaired in part. */
const LOST: Slot = { sha256: '0'.repeat(64), body: '', line: null };

export const lostBlock = (): StoreError =>
  new StoreError('damaged', `The session is damaged: a block of evidence is missing or unreadable. ${CURE}`);

export function unlessGarbled<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function slotsOf(sha256s: readonly string[], lines: readonly (number | null)[], packed: Buffer): Slot[] {
  const bodies = unlessGarbled(() => decompress(packed).split('\n')) ?? [];
  return sha256s.map((sha256, slot) => ({ sha256, body: bodies[slot] ?? '', line: lines[slot] ?? null }));
}

const isIntact = ({ sha256, body }: Slot): boolean => hash('sha256', body) === sha256;

/** What a reader asks for: all of a session, all of it that is intact, or the records with these hashes. */
export type Wanted = 'all' | 'intact' | Pick<ReadonlySet<string>, 'has' | 'size'>;

export const holdsAny = (wanted: Wanted, sha256s: readonly string[]): boolean =>
  typeof wanted === 'string' || sha256s.some((sha256) => wanted.has(sha256));

/** Of a session that has lost a block: whether the reader may be asking for something that was in it. */
export function mayBeLost(wanted: Wanted, present: readonly { readonly sha256s: readonly string[] }[]): boolean {
  if (typeof wanted === 'string') return wanted === 'all';
  return new Set(present.flatMap(({ sha256s }) => sha256s.filter((sha256) => wanted.has(sha256)))).size < wanted.size;
}

export function evidenceIn({ origin, receivedAt, records }: Block, wanted: Wanted): Evidence[] {
  return records
    .filter((record) => {
      if (typeof wanted !== 'string' && !wanted.has(record.sha256)) return false;
      if (isIntact(record)) return true;
      if (wanted === 'intact') return false;
      throw new StoreError('damaged', `A stored record is damaged: it no longer matches its SHA-256. ${CURE}`);
    })
    .map((record) => ({ ...origin, receivedAt, ...record }));
}

/** Under the hash that the record had, wherever the delivery allows it. */
function restored(damaged: Slot, { body }: NewRecord, { formerBody }: Delivery): Pick<Slot, 'sha256' | 'body'> {
  const slotOf = (text: string) => ({ body: text, sha256: hash('sha256', text) });
  const former = slotOf(formerBody?.(body) ?? body);
  return former.sha256 === damaged.sha256 || former.body === damaged.body ? former : slotOf(body);
}

/**
 * Puts repeats, given by their slots, in the place of damaged records. An intact record is never replaced, and a repeat
 * has the keyed identity of the record that was stored, so nothing else can get in this way.
 */
export function mend(
  stored: Block | undefined,
  repeats: ReadonlyMap<number, NewRecord>,
  delivery: Delivery,
): { block: Block; repaired: number } {
  const records = [...(stored?.records ?? [])];
  let repaired = 0;
  for (const [slot, repeat] of repeats) {
    const record = records[slot] ?? LOST;
    if ((record.body === repeat.body && record.sha256 === repeat.sha256) || isIntact(record)) continue;
    records[slot] = { ...restored(record, repeat, delivery), line: record.line ?? repeat.line };
    repaired++;
  }
  const { origin, receivedAt } = stored ?? delivery;
  return { block: { origin, receivedAt, records: Array.from(records, (record) => record ?? LOST) }, repaired };
}
