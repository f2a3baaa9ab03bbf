import { wantedGroups } from '@acs/model';
import { parseQuery, wantedOfSteps } from '@acs/query';
import type { QueueSearch } from './queue-search.ts';

/** The search, if it asks for something that a step can hold. */
export function stepSearch(search: QueueSearch): QueueSearch | undefined {
  const { q, from, to, by } = search;
  const { filter } = parseQuery(q ?? '');
  if (by && (from ?? to)) return search;
  return wantedGroups(filter).length > 0 || wantedOfSteps(filter).length > 0 ? { q } : undefined;
}

/** Where a result opens: at a step that answers the `stepSearch`, or else at its worst finding. */
export const resultLink = (key: string, search: QueueSearch | undefined) =>
  search === undefined
    ? ({ to: '/sessions/$key', params: { key } } as const)
    : ({ to: '/sessions/$key/match', params: { key }, search } as const);
