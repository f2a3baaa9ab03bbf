import {
  type Enforcement,
  type Execution,
  type QueueItem,
  type Quoted,
  quote,
  type Step,
  type Verdict,
} from '@acs/model';
import { nameStep, type StepName } from '../../words/step-name.ts';

/** One step behind a figure. */
export interface AuditRow {
  readonly key: string;
  readonly sessionId: Quoted;
  readonly agent: Quoted | null;
  readonly step: StepName;
  readonly requestId: Quoted | null;
  /** The Unix milliseconds by which it was counted. */
  readonly at: number | null;
  readonly verdict: Verdict | null;
  readonly enforcement: Enforcement;
  readonly execution: Execution | null;
  readonly hasReceipt: boolean;
}

export const auditRow = (item: QueueItem, step: Step, at: number | null, hasReceipt: boolean): AuditRow => ({
  key: item.key,
  sessionId: quote(item.id),
  agent: item.agent?.name ?? null,
  step: nameStep(step),
  requestId: step.requestId === null ? null : quote(step.requestId),
  at,
  verdict: step.verdict,
  enforcement: step.enforcement,
  execution: step.execution,
  hasReceipt,
});
