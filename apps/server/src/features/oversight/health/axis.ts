import { STRAY_GAP_MS, usualPeriod } from '@acs/model';
import type { HealthEntry, HealthSpan, RollupQuery } from '@acs/store';
import { inMark, type TimeAxis, timeAxis } from '@acs/view';

const DAY_MS = 86_400_000;

/** The first and the last request in the period, but for strays. */
async function usualSpan(
  rollups: AsyncIterable<readonly HealthEntry[]>,
  { from, to }: RollupQuery,
): Promise<HealthSpan['times']> {
  const days = new Map<number, { at: number; last: number; weight: number }>();
  for await (const batch of rollups) {
    for (const cell of batch.flatMap(({ health }) => health.cells)) {
      const { at, count } = cell;
      if (at === undefined || !inMark(cell, { at: from, until: to })) continue;
      const day = days.get(Math.floor(at / DAY_MS)) ?? { at, last: at, weight: 0 };
      days.set(Math.floor(at / DAY_MS), {
        at: Math.min(day.at, at),
        last: Math.max(day.last, at),
        weight: day.weight + count,
      });
    }
  }
  const usual = usualPeriod([...days.values()]);
  return usual && { first: usual.first, last: days.get(Math.floor(usual.last / DAY_MS))?.last ?? usual.last };
}

/** Spans the period, or where that is open the requests. The rollups are read only if there may be strays among them. */
export async function axisOf(
  query: RollupQuery,
  hasOpenEnd: boolean,
  all: HealthSpan['times'],
  read: () => AsyncIterable<readonly HealthEntry[]>,
  now: number,
): Promise<TimeAxis> {
  const isOpen = query.from === undefined || hasOpenEnd;
  const times = isOpen && all && all.last - all.first > STRAY_GAP_MS ? await usualSpan(read(), query) : all;
  const first = query.from ?? times?.first ?? now;
  const end = (query.to ?? Number.POSITIVE_INFINITY) - 1;
  const last = hasOpenEnd ? Math.min(times?.last ?? first, end) : end;
  return timeAxis(Math.min(first, last), last);
}
