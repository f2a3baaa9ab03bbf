import { auditOf, hasReceipt } from '@acs/analysis';
import type { RuleSettings, Session, SessionAudit } from '@acs/model';
import type { EarlierSession, Store } from '@acs/store';
import { type StepRow, stepRow } from '@acs/view';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { readStoredSession } from '../../../engine/analysis/read-session.ts';

export interface PastJob extends Pick<EarlierSession, 'key' | 'tenant' | 'records'> {
  /** The steps whose rows are wanted. */
  readonly stepIds: readonly string[];
}

interface PastSession {
  readonly audit: SessionAudit;
  readonly rows: readonly StepRow[];
}

/** Where `readPast` runs. */
export type PastRunner = (job: PastJob, settings: RuleSettings) => Promise<PastSession>;

export function stepRows({ id, steps }: Session, stepIds: readonly string[]): StepRow[] {
  const wanted = new Set(stepIds);
  return steps.filter((step) => wanted.has(step.id)).map((step) => stepRow(id, step, hasReceipt(step)));
}

/** Analyses a session's first records again. */
export async function readPast(store: Store, job: PastJob, settings: RuleSettings): Promise<PastSession> {
  const { session, witnesses } = await readStoredSession(store, [job.tenant], job, settings);
  return { audit: auditOf(session, witnesses), rows: stepRows(session, job.stepIds) };
}

/** Sessions as they stood before they grew. */
export interface Past {
  audit(session: EarlierSession): Promise<SessionAudit>;
  rows(job: PastJob): Promise<readonly StepRow[]>;
}

const CACHED_RECORDS = 1_000_000;

export function createPast(run: PastRunner, settings: RuleSettings): Past {
  const inTurn = pLimit(1);
  const read = (job: PastJob): Promise<PastSession> => inTurn(() => run(job, settings));
  const audits = new LRUCache<string, SessionAudit, EarlierSession>({
    maxSize: CACHED_RECORDS,
    sizeCalculation: ({ records }) => Math.min(records + 1, CACHED_RECORDS),
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => (await read({ ...context, stepIds: [] })).audit,
  });
  return {
    audit: (session) => audits.forceFetch(`${session.key} ${session.revision}`, { context: session }),
    rows: async (job) => (await read(job)).rows,
  };
}
