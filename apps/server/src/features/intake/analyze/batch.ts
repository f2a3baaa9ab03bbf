import type { Session } from '@acs/model';
import { type Detections, detectAll, isTakenBy, type Reading } from '@acs/rules';

/** Sessions that the same rules and mutes apply to. */
export interface Batch {
  add(reading: Reading): void;
  /** Once all are added. */
  sessions(): Session[];
}

export function batchOf(detections: Detections, tenant: string): Batch {
  const readings: Reading[] = [];
  const withPatterns = detections.rules.filter(({ patterns }) => patterns.length > 0);
  return {
    add(reading) {
      // Its records are most of a session's memory, and only a pattern reads them.
      const isRead = isTakenBy(reading, withPatterns);
      readings.push(isRead ? reading : { session: reading.session, witnesses: [] });
    },
    sessions: () => detectAll(readings.splice(0), detections, tenant),
  };
}
