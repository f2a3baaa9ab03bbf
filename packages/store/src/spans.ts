import { auditSpan, type SessionAudit, type SessionHealth, type SessionSummary } from '@acs/model';
import { startedMs } from './queue-order.ts';

/** The first and last time that a rollup concerns, in Unix milliseconds. */
export type Span = readonly [first: number, last: number];

/** Of a rollup with no time: it lies in no period, and is read last. */
export const NO_SPAN: Span = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];

export function healthSpanOf({ cells }: SessionHealth): Span {
  const times = cells.flatMap(({ at }) => at ?? []).sort((a, b) => a - b);
  return [times[0] ?? NO_SPAN[0], times.at(-1) ?? NO_SPAN[1]];
}

export const costSpanOf = (summary: SessionSummary): Span =>
  summary.startTimeUnixNano === null ? NO_SPAN : [startedMs(summary), startedMs(summary)];

export const auditSpanOf = (audit: SessionAudit): Span => (audit.groups.length > 0 ? auditSpan(audit) : NO_SPAN);
