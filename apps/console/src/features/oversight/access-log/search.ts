import { ACCESS_ACTIONS, type AccessAction } from '@acs/model';
import { optionalText } from '#lib/search-params.ts';

export interface LogSearch {
  readonly actor?: string;
  readonly action?: AccessAction;
  readonly session?: string;
  readonly from?: string;
  readonly to?: string;
}

export const parseLogSearch = (search: Record<string, unknown>): LogSearch => ({
  actor: optionalText(search.actor),
  action: ACCESS_ACTIONS.find((action) => action === search.action),
  session: optionalText(search.session),
  from: optionalText(search.from),
  to: optionalText(search.to),
});
