import type { Actor } from './access.ts';
import type { Finding } from './finding.ts';
import type { RunMark } from './runtime.ts';
import type { Quoted } from './sentence.ts';
import type { QueueItem } from './summary.ts';
import type { HistoryEntry, Note, Tombstone } from './triage.ts';

export const CASE_STATUSES = ['open', 'closed'] as const;
export type CaseStatus = (typeof CASE_STATUSES)[number];

/** Each tenant numbers its own cases, so a number tells nothing of another's. */
export interface CaseAddress {
  readonly tenant: string;
  readonly number: number;
}

export interface CaseFields {
  /** Hostile text. */
  readonly title: string;
  readonly status: CaseStatus;
  /** A legal hold: retention spares its sessions and their subagent sessions, whatever the status. */
  readonly hold: boolean;
}

export interface CaseSummary extends CaseAddress, CaseFields {
  /** Unix milliseconds. */
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly sessionCount: number;
  /** Sessions with evidence that came after they, or the case, were closed. */
  readonly lateSessions: number;
}

export interface Pin {
  readonly sessionKey: string;
  readonly stepId: string;
  readonly at: number;
  readonly by: Actor;
}

export interface CaseSession {
  readonly key: string;
  /** With its `triage` and `family`; `null` once retention has removed it. */
  readonly item: QueueItem | null;
  readonly removed: Tombstone | null;
  /** Records, its subagents' too, that were not there, or not seen, when the case was closed. */
  readonly lateRecords: number;
}

export interface CaseEntry extends HistoryEntry {
  readonly sessionKey?: string;
  readonly stepId?: string;
}

export interface Case extends CaseSummary {
  readonly sessions: readonly CaseSession[];
  readonly pins: readonly Pin[];
  /** Oldest first. */
  readonly history: readonly CaseEntry[];
  /** Of the index, when this was read. */
  readonly revision: number;
}

export interface CaseRow {
  /** When the step began, or when the note was written; `null` if it is not recorded. */
  readonly timeUnixNano: string | null;
  readonly sessionKey: string | null;
  /** If that session is not in the case itself: its id, and the key of the case's session that it is below. */
  readonly subagent: { readonly id: Quoted; readonly of: string } | null;
  readonly stepId: string | null;
  /** `null` if the row is about no step, or about one that is no longer held. */
  readonly step: {
    readonly kind: string | Quoted;
    readonly subject: Quoted | null;
    readonly marks?: readonly RunMark[];
  } | null;
  readonly entry:
    | { readonly type: 'finding'; readonly finding: Omit<Finding, 'records'> }
    | { readonly type: 'pin'; readonly by: Actor }
    | { readonly type: 'note'; readonly note: Note };
}
