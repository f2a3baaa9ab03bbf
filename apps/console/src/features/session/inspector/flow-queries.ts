import type { Range } from '@acs/text';
import type { FlowDirection, FlowView } from '@acs/view';
import { api, unwrap } from '#shared/api.ts';
import { paged, rangeQuery, type StepAddress } from '#shared/detail-queries.ts';

const { flows, values } = api.sessions[':key'].steps[':step'];

export const VALUES_A_PAGE = 10;

export const flowsSource = (param: StepAddress, direction: FlowDirection, within: string) =>
  paged([param.key, 'step', param.step, 'flows', direction, within], 6, (query) =>
    unwrap(flows.$get({ param, query: { ...query, direction, within } })),
  );

export const valuesSource = (param: StepAddress, within: string) =>
  paged([param.key, 'step', param.step, 'values', within], VALUES_A_PAGE, (query) =>
    unwrap(values.$get({ param, query: { ...query, within } })),
  );

export const revealFlow = ({ id, outlet }: FlowView, within: string) =>
  unwrap(flows.reveal.$post({ param: { key: outlet.sessionKey, step: outlet.stepId }, query: { flow: id, within } }));

export const revealValues = (param: StepAddress, range: Range, within: string) =>
  unwrap(values.reveal.$post({ param, query: { ...rangeQuery(range), within } }));
