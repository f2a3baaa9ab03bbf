import type { Period } from '../contract/backend.ts';

/** A period that was read whole, and the number of documents that it had. */
export interface Tally extends Period {
  readonly count: number;
  /** Some were unreadable, which must be said again whenever the period is asked for. */
  readonly hasRejections: boolean;
}

const KEPT_MS = 24 * 3_600_000;
const MOST_TALLIES = 32;

/**
 * What has been read of the last day. A document that is indexed late, behind any overlap, shows as a count that
 * has changed; and a period whose count is the same need not be read again.
 */
export class Tallies {
  /** In order, and never overlapping. */
  #tallies: readonly Tally[] = [];

  get all(): readonly Tally[] {
    return this.#tallies;
  }

  /** The parts of a period that no tally covers. */
  unread({ from, to }: Period): Period[] {
    const parts: Period[] = [];
    let start = from;
    for (const tally of this.#tallies) {
      parts.push({ from: start, to: Math.min(tally.from, to) });
      start = Math.max(start, tally.to);
    }
    return [...parts, { from: start, to }].filter((part) => part.from < part.to);
  }

  record(tally: Tally): void {
    const others = this.#tallies.filter(({ from, to }) => to <= tally.from || from >= tally.to);
    this.#tallies = [...others, tally].sort((a, b) => a.from - b.from);
  }

  /** Bounds the cost of a recount, by forgetting old tallies and joining the smallest neighbours. */
  compact(): void {
    const newest = this.#tallies.at(-1)?.to ?? 0;
    const kept = this.#tallies.filter(({ to }) => to > newest - KEPT_MS);
    while (kept.length > MOST_TALLIES) {
      let best: { at: number; joined: Tally } | undefined;
      for (const [at, first] of kept.entries()) {
        const second = kept[at + 1];
        if (second?.from !== first.to) continue;
        const hasRejections = first.hasRejections || second.hasRejections;
        const joined = { from: first.from, to: second.to, count: first.count + second.count, hasRejections };
        // A tally that grew without bound would never age out.
        if (joined.to - joined.from <= KEPT_MS && (!best || joined.count < best.joined.count)) best = { at, joined };
      }
      if (best) kept.splice(best.at, 2, best.joined);
      else kept.shift();
    }
    this.#tallies = kept;
  }
}
