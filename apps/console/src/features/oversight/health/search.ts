import { isOneOf, POSTURES, type Posture } from '@acs/model';
import { type Mark, OUTCOMES } from '@acs/view';
import { optionalText } from '#lib/search-params.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { type DataSort, parseDataSort } from '../data-sort.ts';

/** The selected mark, as the URL holds it and the API takes it. */
export interface MarkSearch {
  readonly at?: string;
  readonly until?: string;
  readonly elapsed?: string;
  readonly payload?: string;
  readonly outcome?: Mark['outcome'];
  readonly class?: string;
  readonly posture?: Posture;
}

export interface HealthSearch extends QueueSearch, MarkSearch {
  readonly data?: DataSort;
  readonly view?: 'table';
}

const integer = (value: unknown): string | undefined =>
  /^-?\d{1,16}$/.test(String(value)) ? String(value) : undefined;

/** Names every key, so that it replaces the whole of an earlier selection. */
export const markSearch = (mark: Partial<Record<keyof Mark, unknown>>): MarkSearch => ({
  at: integer(mark.at),
  until: integer(mark.until),
  elapsed: integer(mark.elapsed),
  payload: integer(mark.payload),
  outcome: isOneOf(OUTCOMES, mark.outcome) ? mark.outcome : undefined,
  class: optionalText(mark.class),
  posture: isOneOf(POSTURES, mark.posture) ? mark.posture : undefined,
});

export const parseHealthSearch = (raw: Record<string, unknown>): HealthSearch => ({
  ...parseQueueSearch(raw),
  ...markSearch(raw),
  data: parseDataSort(raw.data),
  view: raw.view === 'table' ? raw.view : undefined,
});
