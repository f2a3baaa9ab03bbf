import type { Range } from '@acs/text';
import type { FocusQuery } from '@acs/view';
import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';

const session = api.sessions[':key'];
const paramOf = (key: string): { key: string } => ({ key: encodeURIComponent(key) });

export const receiptQuery = (key: string, query: { step?: string; action?: string }) =>
  queryOptions({
    queryKey: ['session', key, 'receipt', query],
    queryFn: async () => ({ key, ...(await unwrap(session.receipt.$get({ param: paramOf(key), query }))) }),
  });

export const actionsSource = (key: string, focus: FocusQuery) => ({
  queryKey: ['session', key, 'receipts', focus],
  pageSize: 5,
  fetch: (range: Range) =>
    unwrap(session.receipts.$get({ param: paramOf(key), query: { ...focus, ...rangeQuery(range) } })),
});

export const turnsSource = (key: string) => ({
  queryKey: ['session', key, 'cost'],
  pageSize: 10,
  fetch: (range: Range) => unwrap(session.cost.$get({ param: paramOf(key), query: rangeQuery(range) })),
});
