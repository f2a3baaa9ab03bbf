import { optionalText } from '#lib/search-params.ts';

/** What the link in a SIEM alert may carry. */
export interface OpenSearch {
  readonly session?: string;
  readonly request?: string;
  readonly correlation_uid?: string;
  readonly tenant?: string;
  readonly key?: string;
  readonly step?: string;
}

export const parseOpenSearch = (raw: Record<string, unknown>): OpenSearch => ({
  session: optionalText(raw.session),
  request: optionalText(raw.request),
  correlation_uid: optionalText(raw.correlation_uid),
  tenant: optionalText(raw.tenant),
  key: optionalText(raw.key),
  step: optionalText(raw.step),
});
