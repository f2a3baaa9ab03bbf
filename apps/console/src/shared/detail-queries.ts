import type { Range, Slice } from '@acs/text';
import type { LinkDirection } from '@acs/view';
import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from './api.ts';

export interface StepAddress {
  readonly key: string;
  readonly step: string;
}

export interface RecordAddress {
  readonly key: string;
  readonly sha256: string;
}

/** A list that the server hands out one range at a time. */
export interface PagedSource<Page extends Slice<unknown>> {
  readonly queryKey: readonly unknown[];
  readonly pageSize: number;
  /** 0 for pages that must leave the cache when they leave the screen. */
  readonly gcTime?: number;
  readonly fetch: (range: Range) => Promise<Page>;
}

export const rangeQuery = ({ offset, limit }: Range): Record<keyof Range, string> => ({
  offset: `${offset}`,
  limit: `${limit}`,
});

export const paged = <Page extends Slice<unknown>>(
  [key, ...path]: readonly unknown[],
  pageSize: number,
  fetch: (query: { offset: string; limit: string }) => Promise<Page>,
): PagedSource<Page> => ({
  queryKey: ['session', key, ...path],
  pageSize,
  fetch: (range) => fetch(rangeQuery(range)),
});

const session = api.sessions[':key'];
const step = session.steps[':step'];
const record = session.records[':sha256'];

/** The client puts parameters into the path as they are, and these come from the page's URL. */
const encoded = ({ key, step }: StepAddress): StepAddress => ({
  key: encodeURIComponent(key),
  step: encodeURIComponent(step),
});

/** `within` is the session of the page, whose other members may answer what the step refers to. */
export const stepQuery = (at: StepAddress, within: string) =>
  queryOptions({
    queryKey: ['session', at.key, 'step', at.step, { within }],
    queryFn: async () => ({
      at,
      ...(await unwrap(step.$get({ param: encoded(at), query: { within } }))),
    }),
  });

export const accountsQuery = (at: StepAddress) =>
  queryOptions({
    queryKey: ['session', at.key, 'step', at.step, 'accounts'],
    queryFn: () => unwrap(step.accounts.$get({ param: encoded(at) })),
  });

export const findingsSource = (key: string) =>
  paged([key, 'findings'], 50, (query) => unwrap(session.findings.$get({ param: { key }, query })));

/** Where a step stands in the list of findings. */
export const findingPlaceQuery = (key: string, step: string) =>
  queryOptions({
    queryKey: ['session', key, 'findings', 'place', step],
    queryFn: async () =>
      (await unwrap(session.findings.$get({ param: { key }, query: { step, limit: '1' } }))).selectedIndex,
  });

export const conformanceSource = (key: string, step?: string) =>
  paged([key, 'conformance', step], 20, (query) =>
    unwrap(session.conformance.$get({ param: { key }, query: { ...query, step } })),
  );

export const linksSource = (param: StepAddress, direction: LinkDirection, within: string) =>
  paged([param.key, 'step', param.step, direction, within], 10, (query) =>
    unwrap(step.links.$get({ param, query: { ...query, direction, within } })),
  );

export const witnessesSource = (param: StepAddress, of?: 'context') =>
  paged([param.key, 'step', param.step, of ?? 'witnesses'], 5, (query) =>
    unwrap(step.witnesses.$get({ param, query: { ...query, of } })),
  );

export const fieldsSource = (param: RecordAddress) =>
  paged([param.key, 'record', param.sha256, 'fields'], 100, (query) => unwrap(record.fields.$get({ param, query })));

export const hiddenCountQuery = (param: RecordAddress) =>
  queryOptions({
    queryKey: ['session', param.key, 'record', param.sha256, 'hidden'],
    queryFn: async () => (await unwrap(record.fields.$get({ param, query: { limit: '1' } }))).hidden,
  });

export const fieldTextSource = (at: RecordAddress, index: number, side: 'key' | 'value') =>
  paged([at.key, 'record', at.sha256, 'fields', index, side], 1, ({ offset }) =>
    unwrap(record.fields[':index'].$get({ param: { ...at, index: String(index) }, query: { side, part: offset } })),
  );

export const recordTextSource = (param: RecordAddress) =>
  paged([param.key, 'record', param.sha256, 'text'], 1, ({ offset }) =>
    unwrap(record.text.$get({ param, query: { part: offset } })),
  );

export const revealRecord = (param: RecordAddress) => unwrap(record.reveal.$post({ param }));

export const recordPath = (param: RecordAddress): string => record.$path({ param });
