import { type Quoted, quote } from '@acs/model';

/** Part of a list, with the length of the whole, so that a cap can say how much it hides. */
export interface Slice<T> {
  readonly items: readonly T[];
  readonly total: number;
}

export interface Range {
  readonly offset: number;
  readonly limit: number;
}

const FIRST_ITEMS: Range = { offset: 0, limit: 50 };

export function slice<T, U>(list: readonly T[], map: (item: T) => U, range: Range = FIRST_ITEMS): Slice<U> {
  return { items: list.slice(range.offset, range.offset + range.limit).map((item) => map(item)), total: list.length };
}

export const quoteOrNull = (text: string | null | undefined, limit?: number): Quoted | null =>
  text === null || text === undefined ? null : quote(text, limit);

const PART_LENGTH = 200_000;

/** One part of a long text, and how many parts there are. No surrogate pair is split. */
export function textPart(whole: string, part: number): Slice<string> {
  const start = (n: number): number =>
    n * PART_LENGTH - ((whole.codePointAt(n * PART_LENGTH - 1) ?? 0) > 0xffff ? 1 : 0);
  const total = Math.max(1, Math.ceil(whole.length / PART_LENGTH));
  return { items: part < total ? [whole.slice(start(part), start(part + 1))] : [], total };
}
