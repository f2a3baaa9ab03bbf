import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { LogQuery, LogRow, LogStore, Tenants } from '@acs/store';
import type { PublicKey } from '../signing/signer.ts';
import { EMPTY, filingOf, type Head, headOf, isSigned } from './chain.ts';
import { parseEntry } from './entry.ts';

interface LogProblem {
  /** The first entry that it concerns. */
  readonly seq: number;
  readonly message: string;
}

export interface Verification extends Head {
  readonly problemCount: number;
  /** The earliest, in order. */
  readonly problems: readonly LogProblem[];
}

interface Expected {
  readonly key: PublicKey;
  /** The checkpoint kept with the log; `null` if it is missing or not signed by the key. */
  readonly latest: Head | null;
  /** Checkpoints kept elsewhere. */
  readonly others: readonly Head[];
  /** Signatures up to this entry need no second check. Its head must be among `others`. */
  readonly checkedUpTo?: number;
}

const PAGE = 250;
const LISTED_PROBLEMS = 20;

export type LogFilter = Omit<LogQuery, 'order' | 'past' | 'limit'>;

/** Oldest first. Other requests get their turn between pages. */
export async function* scanLog(store: LogStore, tenants: Tenants, filter: LogFilter = {}): AsyncGenerator<LogRow> {
  for (let past: number | undefined; ; await setImmediate()) {
    const rows = await store.readLog(tenants, { ...filter, order: 'oldest', past, limit: PAGE });
    yield* rows;
    if (rows.length < PAGE) return;
    past = rows.at(-1)?.seq;
  }
}

const missing = (first: number, last: number): string =>
  first === last ? `Entry ${first} is missing` : `Entries ${first} to ${last} are missing`;

/** `previous` is `null` where the entry before is missing or bad itself. */
function faultOf({ text, signature: _, ...filing }: LogRow, previous: string | null): string | null {
  const entry = parseEntry(text);
  if (entry === null) return 'cannot be read.';
  if (!isDeepStrictEqual(filing, filingOf(entry)))
    return 'is filed under another number, person, tenant or session than it names.';
  if (previous !== null && entry.previous !== previous) return 'does not follow from the entry before it.';
  return entry.action === 'alert' ? `is an alert: ${entry.detail}` : null;
}

/** Goes on past a problem, so that an old and explained one cannot hide a new one. */
export async function verifyLog(
  store: LogStore,
  { key, latest, others, checkedUpTo = 0 }: Expected,
): Promise<Verification> {
  const checkpoints = latest ? [latest, ...others] : others;
  const problems: LogProblem[] = [];
  let problemCount = 0;
  const report = (seq: number, message: string): void => {
    if (problemCount++ < LISTED_PROBLEMS) problems.push({ seq, message });
  };

  let end = EMPTY;
  let isSound = true;
  for await (const row of scanLog(store, 'all')) {
    const isNext = row.seq === end.length + 1;
    if (row.seq > end.length + 1) report(end.length + 1, `${missing(end.length + 1, row.seq - 1)}.`);
    const head = headOf(row);
    const isTrusted = row.seq > 0 && row.seq <= checkedUpTo;
    const fault: string | null =
      isTrusted || isSigned('entry', head, row.signature, key)
        ? (faultOf(row, isNext && isSound ? end.head : null) ??
          (checkpoints.some((each) => each.length === row.seq && each.head !== head.head)
            ? 'differs from a checkpoint: the log was rewritten at or before it.'
            : null))
        : 'was changed or moved, or is signed by another key.';
    if (fault) report(row.seq, `Entry ${row.seq} ${fault}`);
    isSound = fault === null;
    end = head;
  }

  const promised = checkpoints.reduce((most, { length }) => Math.max(most, length), 0);
  if (promised > end.length) report(end.length + 1, `${missing(end.length + 1, promised)}: the end was cut off.`);
  if (latest === null && end.length > 0)
    report(
      end.length + 1,
      'The checkpoint file is missing or not signed by this key, so the end may have been cut off.',
    );
  return { ...end, problemCount, problems };
}
