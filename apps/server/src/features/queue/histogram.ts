import type { Filter } from '@acs/model';
import type { StartCounts, Store, Tenants } from '@acs/store';
import { roundStep } from '@acs/view';
import { filterOf, narrowed, rangeOf, type Search } from '../../platform/http/search.ts';

const SECOND = 1000;
const MOST_BUCKETS = 96;

interface Histogram {
  readonly widthMs: number;
  readonly buckets: readonly StartCounts[];
  readonly untimed: number;
  readonly all: number;
}

const UNTIMED: Filter = { op: 'not', of: { op: 'started' } };

/** Spans the range, or where that is open the matches, in buckets that begin at round times in UTC. */
export async function histogramOf(store: Store, tenants: Tenants, search: Search, now: number): Promise<Histogram> {
  const filter = filterOf(search, now);
  const { from, to } = rangeOf(search, now);
  const untimed = await store.countSessions(tenants, narrowed(filterOf({ q: search.q }, now), UNTIMED));
  const all = await store.countSessions(tenants);
  const span = await store.startSpan(tenants, filter);
  if (span === null) return { widthMs: SECOND, buckets: [], untimed, all };

  const first = from ?? span.first;
  const last = to === undefined ? Math.max(span.last, search.from?.startsWith('now') ? now : span.last) : to - 1;
  const widthMs = roundStep((last - first) / MOST_BUCKETS, SECOND);
  const counted = new Map((await store.countStarts(tenants, widthMs, filter)).map((each) => [each.start, each]));
  // A few matches would otherwise be drawn as a few slabs.
  const end = to === undefined ? Math.max(last, first + (MOST_BUCKETS / 3) * widthMs) : last;
  const buckets: StartCounts[] = [];
  for (let start = Math.floor(first / widthMs) * widthMs; start <= end; start += widthMs)
    buckets.push(counted.get(start) ?? { start, critical: 0, failures: 0, other: 0 });
  return { widthMs, buckets, untimed, all };
}
