import { type Filter, type Interval, isBounded, liesIn } from '@acs/model';
import type { TimeReading } from '@acs/query';
import type { StartCounts, StartSpan, Store, Tenants } from '@acs/store';
import { narrowed } from '../../platform/http/search.ts';

/** Each match has one time, so that a histogram's bars add up to the total. */
export interface MatchTimes {
  span(within: Interval): Promise<StartSpan | null>;
  counts(widthMs: number, within: Interval): Promise<StartCounts[]>;
}

function sessionStarts(store: Store, tenants: Tenants, filter: Filter | undefined): MatchTimes {
  const inside = (within: Interval): Filter | undefined =>
    isBounded(within) ? narrowed(filter, { op: 'started', ...within }) : filter;
  return {
    span: (within) => store.startSpan(tenants, inside(within)),
    counts: (widthMs, within) => store.countStarts(tenants, widthMs, inside(within)),
  };
}

async function firstMatchingSteps(store: Store, tenants: Tenants, filter: Filter | undefined): Promise<MatchTimes> {
  const times = (await store.matchTimes(tenants, filter ?? { op: 'and', of: [] })).sort((a, b) => a.ms - b.ms);
  return {
    async span(within) {
      const inside = times.filter(({ ms }) => liesIn(ms, within));
      const [first, last] = [inside[0], inside.at(-1)];
      return first && last ? { first: first.ms, last: last.ms } : null;
    },
    async counts(widthMs, within) {
      const buckets = new Map<number, Record<keyof StartCounts, number>>();
      for (const { ms, heading } of times.filter(({ ms }) => liesIn(ms, within))) {
        const start = Math.floor(ms / widthMs) * widthMs;
        const bucket = buckets.get(start) ?? { start, critical: 0, failures: 0, other: 0 };
        bucket[heading]++;
        buckets.set(start, bucket);
      }
      return [...buckets.values()];
    },
  };
}

export const matchTimes = async (
  store: Store,
  tenants: Tenants,
  filter: Filter | undefined,
  by: TimeReading | undefined,
): Promise<MatchTimes> => (by === 'step' ? firstMatchingSteps : sessionStarts)(store, tenants, filter);
