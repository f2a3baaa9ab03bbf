import { isOneOf } from '@acs/model';
import type { TimeRange } from '@acs/query';
import { parseOffset } from '#lib/offset.ts';
import { optionalText } from '#lib/search-params.ts';
import { type DataSort, parseDataSort } from '../data-sort.ts';

export const SAMPLE_SIZES = ['10', '25', '60', '200'] as const;
export const DEFAULT_SAMPLE = { seed: '1', size: '25' } as const;
export const SEED_LENGTH = 64;

export interface AuditScope extends TimeRange {
  readonly agent?: string;
  readonly data?: DataSort;
  /** The moment that is counted. The page puts it in the URL, so every part of it and every link count the same. */
  readonly asOf?: string;
}

export interface AuditSearch extends AuditScope {
  /** The figure whose rows are open. */
  readonly rows?: string;
  readonly offset?: number;
  readonly seed?: string;
  readonly size?: string;
}

export const parseAuditSearch = (raw: Record<string, unknown>): AuditSearch => ({
  from: optionalText(raw.from),
  to: optionalText(raw.to),
  agent: optionalText(raw.agent),
  data: parseDataSort(raw.data),
  asOf: optionalText(raw.asOf),
  rows: optionalText(raw.rows),
  offset: parseOffset(raw.offset),
  seed: optionalText(raw.seed)?.slice(0, SEED_LENGTH),
  size: isOneOf(SAMPLE_SIZES, raw.size) ? raw.size : undefined,
});
