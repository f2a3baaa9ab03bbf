import { memoByOwner } from '../family/memo.ts';
import type { KeyedSession } from '../family/session-index.ts';
import type { Interval } from '../family/timing.ts';
import { focusOn } from '../focus/focus.ts';
import { type FocusQuery, focusQueryOf } from '../focus/query.ts';
import { type Entry, type ListedStep, type Listing, listedStep, listSteps } from './listing.ts';
import { type SortColumn, sortEntries } from './sort.ts';
import { overlaps, type TimeOverview, timeOverview } from './time-axis.ts';

export interface ListQuery extends FocusQuery {
  readonly sort: SortColumn;
  readonly order: 'asc' | 'desc';
  /** Leaves out the steps that lie wholly outside it. */
  readonly period: Interval;
  /** The step to locate. */
  readonly step?: string;
  readonly offset: number;
  readonly count: number;
}

export interface ListedRow extends ListedStep {
  readonly muted: boolean;
  readonly hit: boolean;
}

export interface StepList {
  readonly total: number;
  readonly rows: readonly ListedRow[];
  /** Steps that pass the filter and were left out for the period. */
  readonly outsidePeriod: number;
  /** `null` when the step is not among the rows. */
  readonly selectedIndex: number | null;
  readonly selectedExtent: Interval | null;
  readonly originUnixNano: string | null;
  readonly overview: TimeOverview;
}

const listings = memoByOwner<readonly KeyedSession[], { listing: Listing; overview: TimeOverview }>(1);
const orders = memoByOwner<Listing, { entries: readonly Entry[]; outsidePeriod: number }>(4);

/** A window of a session's steps, filtered as the graph is. */
export function stepList(members: readonly KeyedSession[], query: ListQuery): StepList {
  const { listing, overview } = listings(members, '', () => {
    const made = listSteps(members);
    return { listing: made, overview: timeOverview(made.entries) };
  });
  const { sort, order, period, offset, count } = query;
  const { stateOf, isHit } = focusOn(members, query);
  const { entries, outsidePeriod } = orders(listing, JSON.stringify([focusQueryOf(query), sort, order, period]), () => {
    const passing = listing.entries.filter(({ step }) => stateOf(step.id) !== 'hidden');
    const inside = passing.filter((entry) => overlaps(entry, period));
    return { entries: sortEntries(inside, sort, order === 'desc'), outsidePeriod: passing.length - inside.length };
  });
  const selected = query.step === undefined ? undefined : listing.entries.find(({ step }) => step.id === query.step);
  const selectedIndex = selected ? entries.indexOf(selected) : -1;

  return {
    total: entries.length,
    rows: entries.slice(offset, offset + count).map((entry) => ({
      ...listedStep(listing, entry),
      muted: stateOf(entry.step.id) === 'muted',
      hit: isHit(entry.step.id),
    })),
    outsidePeriod,
    selectedIndex: selectedIndex < 0 ? null : selectedIndex,
    selectedExtent: selected?.extent ?? null,
    originUnixNano: listing.originUnixNano,
    overview,
  };
}
