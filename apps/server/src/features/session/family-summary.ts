import { type QueueItem, quote, type SessionSummary, STREAMS, usualPeriod } from '@acs/model';
import { type Slice, slice } from '@acs/text';
import { type Holder, holderOf, type KeyedSession, withWorstFinding } from '@acs/view';

type Summed = 'stepCount' | 'failedAttempts' | 'findingCount' | 'strayRecords';

/** A session together with all the subagent sessions below it, those past the caps too. */
export interface FamilySummary
  extends Pick<
    SessionSummary,
    Summed | 'startTimeUnixNano' | 'endTimeUnixNano' | 'severity' | 'worstFinding' | 'streams'
  > {
  /** The session that holds the worst finding. */
  readonly worstIn: Holder | null;
  /** The subagent sessions whose latest evidence has no analysis. */
  readonly unanalysed: Slice<Holder>;
}

const NAMED = { offset: 0, limit: 3 };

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
  function holder({ key, id }: QueueItem): Holder {
    const member = members.find((each) => each.key === key);
    return member ? holderOf(members, member) : { sessionKey: key, subagent: key === items[0]?.key ? null : quote(id) };
  }
  const worst = withWorstFinding(items, (item) => item.worstFinding);
  const strays = straysAmong(items);
  const usual = items.filter((item) => !strays.has(item));
  const starts = usual.map((item) => item.startTimeUnixNano);
  const ends = usual.map((item) => item.endTimeUnixNano);
  const unanalysed = items.slice(1).filter(({ analysisError }) => analysisError !== null);
  return {
    startTimeUnixNano: timeOf(starts, 0),
    endTimeUnixNano: timeOf(ends, -1),
    strayRecords: items.reduce(
      (total, item) => total + (strays.has(item) ? item.recordCount : (item.strayRecords ?? 0)),
      0,
    ),
    stepCount: sum('stepCount'),
    failedAttempts: sum('failedAttempts'),
    findingCount: sum('findingCount'),
    streams: STREAMS.filter((stream) => items.some(({ streams }) => streams.includes(stream))),
    severity: worst?.severity ?? null,
    worstFinding: worst?.worstFinding ?? null,
    worstIn: worst ? holder(worst) : null,
    unanalysed: slice(unanalysed, holder, NAMED),
  };
}
