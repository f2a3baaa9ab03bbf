import { type FamilyFindings, type QueueItem, type SessionSummary, STREAMS, usualPeriod } from '@acs/model';
import type { KeyedSession } from '@acs/view';
import { familyFindings } from '../../engine/sessions/family-findings.ts';

type Summed = 'stepCount' | 'failedAttempts' | 'strayRecords';

/** A session together with all the subagent sessions below it, those past the caps too. */
export type FamilySummary = FamilyFindings &
  Pick<SessionSummary, Summed | 'startTimeUnixNano' | 'endTimeUnixNano' | 'streams'>;

function timeOf(times: readonly (string | null)[], end: 0 | -1): string | null {
  const known = times.filter((time) => time !== null);
  return known.sort((a, b) => Number(BigInt(a) - BigInt(b))).at(end) ?? null;
}

/** The sessions that start far from the rest of their family. */
function straysAmong(items: readonly QueueItem[]): Set<QueueItem> {
  const timed = items.flatMap((item) =>
    item.startTimeUnixNano === null ? [] : { item, at: Number(item.startTimeUnixNano) / 1e6, weight: item.recordCount },
  );
  const { first = 0, last = 0 } = usualPeriod(timed) ?? {};
  return new Set(timed.flatMap(({ item, at }) => (at < first || at > last ? item : [])));
}

/** A subagent that is not among the loaded `members` is named by its id. */
export function summarizeFamily(items: readonly QueueItem[], members: readonly KeyedSession[] = []): FamilySummary {
  const sum = (name: Summed): number => items.reduce((total, item) => total + (item[name] ?? 0), 0);
  const strays = straysAmong(items);
  const usual = items.filter((item) => !strays.has(item));
  const starts = usual.map((item) => item.startTimeUnixNano);
  const ends = usual.map((item) => item.endTimeUnixNano);
  return {
    startTimeUnixNano: timeOf(starts, 0),
    endTimeUnixNano: timeOf(ends, -1),
    strayRecords: items.reduce(
      (total, item) => total + (strays.has(item) ? item.recordCount : (item.strayRecords ?? 0)),
      0,
    ),
    stepCount: sum('stepCount'),
    failedAttempts: sum('failedAttempts'),
    streams: STREAMS.filter((stream) => items.some(({ streams }) => streams.includes(stream))),
    ...familyFindings(items, members),
  };
}
