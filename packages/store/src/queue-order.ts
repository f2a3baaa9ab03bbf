import { type SessionSummary, severityRank } from '@acs/model';
import { StoreError } from './store-error.ts';

/** A session's place in the queue, which runs from the greatest of these to the least. */
export type QueuePosition = readonly [priority: number, startedMs: number, key: string];

export const FAILED_ANALYSIS_PRIORITY: number = severityRank('critical') + 1;

/** Untimed sessions sort last. */
export const UNTIMED: number = Number.MIN_SAFE_INTEGER;

export function startedMs(summary: SessionSummary): number {
  if (summary.startTimeUnixNano === null) return UNTIMED;
  const ms = Number(BigInt(summary.startTimeUnixNano) / 1_000_000n);
  return Math.max(UNTIMED + 1, Math.min(ms, Number.MAX_SAFE_INTEGER));
}

export const encodeCursor = (position: QueuePosition): string => position.join('.');

export function decodeCursor(cursor: string): QueuePosition {
  const [, priority, started, key] = /^(\d)\.(-?\d{1,16})\.([\w-]{22})$/.exec(cursor) ?? [];
  if (key === undefined)
    throw new StoreError('bad_cursor', 'cursor: pass the nextCursor of an earlier page unchanged.');
  return [Number(priority), Number(started), key];
}
