import { isOneOf } from '@acs/model';
import { COMPARE_SHOWS, type CompareShow } from '@acs/view';
import { optionalText } from '#lib/search-params.ts';

export interface CompareSearch {
  /** Session keys. */
  readonly a?: string;
  readonly b?: string;
  readonly show?: CompareShow;
  /** The open folds, as the API takes them. */
  readonly open?: string;
  /** The first row shown. */
  readonly offset?: string;
}

export type Side = 'a' | 'b';
export type Sides = Readonly<Record<Side, string>>;
export const SIDES: readonly Side[] = ['a', 'b'];

const matching = (pattern: RegExp, value: unknown): string | undefined =>
  typeof value === 'string' && pattern.test(value) ? value : undefined;

export const parseCompareSearch = (raw: Record<string, unknown>): CompareSearch => ({
  a: optionalText(raw.a),
  b: optionalText(raw.b),
  show: isOneOf(COMPARE_SHOWS, raw.show) ? raw.show : undefined,
  open: matching(/^\d+(\.\d+)*$/, raw.open),
  offset: matching(/^\d{1,9}$/, raw.offset),
});
