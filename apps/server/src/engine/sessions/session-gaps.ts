import type { QueueItem } from '@acs/model';
import { type Gap, overlaps } from '@acs/sources';

/** A gap just outside a session's known records may hide its first or last ones, and more so if it has no end. */
const MARGIN_MS = 60_000;
const OPEN_MARGIN_MS = 3_600_000;

const millis = (unixNano: string): number => Number(BigInt(unixNano) / 1_000_000n);

/** The gaps that may hold records of these sessions. A session with no times may lie in any period. */
export function gapsTouching(
  gaps: readonly Gap[],
  sessions: readonly Pick<QueueItem, 'id' | 'startTimeUnixNano' | 'endTimeUnixNano' | 'ended'>[],
): Gap[] {
  const ids = new Set(sessions.map(({ id }) => id));
  const spans = sessions.map(({ startTimeUnixNano: start, endTimeUnixNano: end, ended }) =>
    start === null || end === null
      ? { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY }
      : { from: millis(start) - MARGIN_MS, to: millis(end) + (ended ? MARGIN_MS : OPEN_MARGIN_MS) },
  );
  return gaps.filter(
    ({ sessionId, period }) =>
      // Files that could not be read may hold anything.
      (sessionId === null ? period === null : ids.has(sessionId)) ||
      (period && spans.some((span) => overlaps(span, period))),
  );
}
