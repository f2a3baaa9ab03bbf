import type { SessionSummary } from '@acs/model';
import type { DirtySession } from './store.ts';

/** Stands in the queue for a session that has evidence but no analysis. */
export const emptySummary = ({ id, recordCount }: DirtySession): SessionSummary => ({
  id,
  agent: null,
  startTimeUnixNano: null,
  endTimeUnixNano: null,
  stepCount: 0,
  recordCount,
  failedAttempts: 0,
  severity: null,
  worstFinding: null,
  findingCount: 0,
  conformanceCount: 0,
  streams: [],
  ended: false,
});
