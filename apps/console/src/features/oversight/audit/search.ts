import { isOneOf } from '@acs/model';
import { type TimeRange, writeTime } from '@acs/query';
import type { AuditReport } from '@acs/view';
import { optionalText } from '#lib/search-params.ts';

export const SAMPLE_SIZES = ['10', '25', '60', '200'] as const;
export const DEFAULT_SAMPLE = { seed: '1', size: '25' } as const;
export const SEED_LENGTH = 64;

export interface AuditScope extends TimeRange {
  readonly agent?: string;
  readonly data?: AuditReport['data'];
}

export interface AuditSearch extends AuditScope {
  /** The figure whose rows are open. */
  readonly rows?: string;
  readonly seed?: string;
  readonly size?: string;
}

export const parseAuditSearch = (raw: Record<string, unknown>): AuditSearch => ({
  from: optionalText(raw.from),
  to: optionalText(raw.to),
  agent: optionalText(raw.agent),
  data: isOneOf(['real', 'demo'], raw.data) ? raw.data : undefined,
  rows: optionalText(raw.rows),
  seed: optionalText(raw.seed)?.slice(0, SEED_LENGTH),
  size: isOneOf(SAMPLE_SIZES, raw.size) ? raw.size : undefined,
});

/** What a report covered, with `now` resolved, so that its rows and its export cover the same. */
export const scopeOf = ({ period: { from, to }, agent, data }: AuditReport): AuditScope => ({
  from: from === undefined ? from : writeTime(from),
  to: to === undefined ? to : writeTime(to),
  agent: agent ?? undefined,
  data,
});

/** The same sort of data, as a query of the queue. */
export const dataQuery = (data: AuditReport['data']): string => `${data === 'demo' ? '' : '-'}tenant:demo`;
