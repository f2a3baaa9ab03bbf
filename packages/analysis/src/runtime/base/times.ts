/** Stands for a missing time, since what is untimed comes last. */
export const NEVER: bigint = 2n ** 80n;

export const distance = (a: bigint, b: bigint): bigint => (a < b ? b - a : a - b);

/** Where `isPast` first holds, in a list where it holds from some place on. */
export function firstPast<T>(items: readonly T[], isPast: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The earlier one in a tie. */
export function nearer<T extends { readonly start: bigint }>(time: bigint, before?: T, after?: T): T | undefined {
  return before && after && distance(after.start, time) < distance(before.start, time) ? after : (before ?? after);
}
