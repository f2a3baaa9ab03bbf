/** What one reply to a search says of its place in the whole result. */
export interface Page {
  readonly hits: number;
  readonly total: number;
  /** The backend stopped counting at `total`. */
  readonly isLowerBound: boolean;
  /** Tells a page that was saved twice from the next one. */
  readonly firstHit: string;
}

/** Adds up the pages of saved searches. Replies that state one total are taken for pages of one search. */
export class Pages {
  private readonly searches = new Map<number, { hits: number; isLowerBound: boolean; seen: Set<string> }>();

  add({ hits, total, isLowerBound, firstHit }: Page): void {
    const search = this.searches.get(total) ?? { hits: 0, isLowerBound, seen: new Set<string>() };
    this.searches.set(total, search);
    if (!search.seen.has(firstHit)) search.hits += hits;
    search.seen.add(firstHit);
  }

  /** A reason for each search whose hits are not all there. */
  *shortfalls(): Generator<string> {
    for (const [total, { hits, isLowerBound }] of this.searches) {
      if (hits < total || (isLowerBound && hits === total))
        yield `a saved search holds ${hits} of ${isLowerBound ? 'at least ' : ''}${total} hits; save all its pages in one file`;
    }
  }
}
