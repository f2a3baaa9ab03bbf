import type { Case, CaseAddress, CaseStatus, CaseSummary } from '@acs/model';
import type { Slice } from '@acs/text';
import type { UseMutationResult } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import { api, unwrap } from '#shared/api.ts';
import type { PagedSource } from '#shared/detail-queries.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { useWork, WORK } from '../work.ts';

export const caseApi = api.cases[':tenant'][':number'];
export type CaseChange = InferRequestType<typeof caseApi.$patch>['json'];

export const paramsOf = ({ tenant, number }: CaseAddress): { tenant: string; number: string } => ({
  tenant,
  number: String(number),
});

export const useCaseChange = (at: CaseAddress): UseMutationResult<Case, Error, CaseChange> =>
  useWork((json: CaseChange): Promise<Case> => unwrap(caseApi.$patch({ param: paramsOf(at), json })));

export const caseList = (
  filter: { status?: CaseStatus; tenant?: string },
  pageSize: number,
): PagedSource<Slice<CaseSummary>> => ({
  queryKey: [...WORK, 'cases', filter, pageSize],
  pageSize,
  fetch: (range) => unwrap(api.cases.$get({ query: { ...filter, ...rangeQuery(range) } })),
});
