import { isOneOf } from '@acs/model';
import { parseOffset } from '#lib/offset.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { type DataSort, parseDataSort } from '../data-sort.ts';

export const COST_LISTS = ['sessions', 'turns', 'counted', 'unverified', 'unpriced', 'unrecorded'] as const;
export type CostList = (typeof COST_LISTS)[number];

export interface CostSearch extends QueueSearch {
  readonly data?: DataSort;
  readonly list?: CostList;
  readonly order?: 'tokens';
  readonly offset?: number;
}

export const parseCostSearch = (raw: Record<string, unknown>): CostSearch => ({
  ...parseQueueSearch(raw),
  data: parseDataSort(raw.data),
  list: isOneOf(COST_LISTS, raw.list) ? raw.list : undefined,
  order: raw.order === 'tokens' ? raw.order : undefined,
  offset: parseOffset(raw.offset),
});
