import type { SessionAudit } from '@acs/model';
import { auditSpanOf, costSpanOf, healthSpanOf, type Span } from '../spans.ts';
import type { Analysis } from '../store.ts';

export interface Rollup {
  readonly first: number;
  readonly last: number;
  readonly json: string;
}

/** From a revision on, the audit rollup covered so many records and this span. */
export type AuditState = readonly [revision: number, records: number, ...Span];

export interface RollupFields {
  readonly health?: Rollup;
  readonly audit?: Rollup;
  readonly cost?: Rollup;
  /** A list of `AuditState`, oldest first. Its `first` and `last` are revisions. */
  readonly history?: Rollup;
}

const rollup = ([first, last]: Span, value: unknown): Rollup => ({ first, last, json: JSON.stringify(value) });

function historyOf(before: Rollup | undefined, revision: number, audit: SessionAudit | undefined): Rollup | undefined {
  const states: AuditState[] = JSON.parse(before?.json ?? '[]');
  if (audit === undefined || states.at(-1)?.[1] === audit.records) return before;
  return rollup([before?.first ?? revision, revision], [...states, [revision, audit.records, ...auditSpanOf(audit)]]);
}

export const rollupFields = (
  { summary, health, audit, cost }: Analysis,
  revision: number,
  before: RollupFields | undefined,
): RollupFields => ({
  health: health?.cells.length ? rollup(healthSpanOf(health), health) : undefined,
  audit: audit?.groups.length ? rollup(auditSpanOf(audit), audit) : undefined,
  cost: cost && rollup(costSpanOf(summary), cost),
  history: historyOf(before?.history, revision, audit),
});
