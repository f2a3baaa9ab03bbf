import type { Period } from '../contract/backend.ts';
import type { Read } from '../reading/read.ts';
import type { Cluster, Query, Scan } from './cluster.ts';
import { allOf } from './query.ts';
import type { Tallies, Tally } from './recount.ts';

/** Documents of one kind that are polled by time. */
export interface Feed {
  readonly index: string;
  readonly candidates: Query;
  readonly tallies: Tallies;
  during(period: Period): Query;
  scan(query: Query, period: Period): Promise<Scan>;
}

/** Reads what is new in the period, and any earlier one whose count has changed. */
export async function poll(cluster: Cluster, feed: Feed, period: Period, read: Read): Promise<void> {
  const { tallies } = feed;
  const known = tallies.all;
  const [oldest, newest] = [known[0], known.at(-1)];
  const due: Period[] = tallies.unread(period);
  if (oldest && newest) {
    const within = allOf(feed.candidates, feed.during({ from: oldest.from, to: newest.to }));
    const counts = await cluster.count(feed.index, within, known.map(feed.during), read.signal);
    const isDue = (tally: Tally, at: number): boolean => {
      const isAsked = tally.from < period.to && tally.to > period.from;
      // Without counts the period itself is read again, and the rest waits for the next poll.
      return counts ? counts[at] !== tally.count || (isAsked && tally.hasRejections) : isAsked;
    };
    for (const { from, to } of known.filter(isDue)) due.push({ from, to });
  }
  for (const part of due) {
    const before = read.rejections;
    const { count, trouble } = await feed.scan(allOf(feed.candidates, feed.during(part)), part);
    if (trouble === null) tallies.record({ ...part, count, hasRejections: read.rejections > before });
    else read.lacks({ reason: trouble, period: part, lasting: false });
  }
  tallies.compact();
}
