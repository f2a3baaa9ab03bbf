import type { Range, Slice } from '@acs/text';

export interface Ranking<T> {
  add(item: T): void;
  page(): Slice<T>;
}

export const ascending = <T>(a: T, b: T): number => (a < b ? -1 : Number(a > b));

/** One page of a list of any length in order, which holds no more than twice the items up to the page's end. */
export function ranking<T>(order: (a: T, b: T) => number, { offset, limit }: Range): Ranking<T> {
  const end = offset + limit;
  const best: T[] = [];
  let last: T | undefined;
  let total = 0;
  return {
    add(item) {
      total++;
      if (last !== undefined && order(item, last) > 0) return;
      if (best.push(item) < 2 * end) return;
      best.sort(order).length = end;
      last = best.at(-1);
    },
    page: () => ({ items: best.sort(order).slice(offset, end), total }),
  };
}
