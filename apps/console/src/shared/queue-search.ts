import { parseQuery, type TimeRange, wantedOfSteps } from '@acs/query';
import { optionalText } from '#lib/search-params.ts';

/** The queue's view, as the URL holds it and as the API takes it. */
export interface QueueSearch extends TimeRange {
  readonly q?: string;
}

export const parseQueueSearch = (raw: Record<string, unknown>): QueueSearch => ({
  q: optionalText(raw.q),
  from: optionalText(raw.from),
  to: optionalText(raw.to),
});

/** The search that the queue last showed, so that a value met in one of its sessions can narrow it. */
export const lastQueue: { search: QueueSearch } = { search: {} };

/** The query, if it asks for something that a step can hold. */
export const stepQuery = (q: string | undefined): string | undefined =>
  q && wantedOfSteps(parseQuery(q).filter).length > 0 ? q : undefined;

/** Where a result opens: at a step that answers the `stepQuery`, or else at its worst finding. */
export const resultLink = (key: string, q: string | undefined) =>
  q === undefined
    ? ({ to: '/sessions/$key', params: { key } } as const)
    : ({ to: '/sessions/$key/match', params: { key }, search: { q } } as const);
