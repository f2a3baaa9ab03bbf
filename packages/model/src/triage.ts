import type { Actor } from './access.ts';
import type { Finding } from './finding.ts';

export const TRIAGE_STATUSES = ['new', 'in_progress', 'closed'] as const;
export type TriageStatus = (typeof TRIAGE_STATUSES)[number];

export const CLASSIFICATIONS = ['true_positive', 'benign', 'false_positive', 'undetermined'] as const;
export type Classification = (typeof CLASSIFICATIONS)[number];

export const TRIAGE_FLAGS = ['late_evidence', 'reopened', 'held'] as const;
export type TriageFlag = (typeof TRIAGE_FLAGS)[number];

/** In UTF-16 units, except the last three. */
export const WORK_LIMITS = { note: 10_000, title: 200, owner: 200, bulk: 500, caseSessions: 500, pins: 1000 } as const;

/** What the queue shows of the analysts' work on a session. None of it is evidence. */
export interface TriageMark {
  readonly status: TriageStatus;
  /** Grows with each change of status, classification or closing note. */
  readonly statusVersion: number;
  readonly owner: string | null;
  readonly classification: Classification | null;
  /** Numbers of cases in the session's tenant. */
  readonly cases: readonly number[];
  readonly flags: readonly TriageFlag[];
}

export interface HistoryEntry {
  /** Unix milliseconds. */
  readonly at: number;
  readonly by: Actor;
  /** The console's own words. */
  readonly what: string;
  /** What a person typed, or the id of the subagent session that it concerns: hostile text. */
  readonly text: string | null;
}

export interface Triage extends TriageMark {
  readonly closingNote: string | null;
  /** Records that were not there, or not seen, at the latest closing. */
  readonly lateRecords: number;
  /** Oldest first. */
  readonly history: readonly HistoryEntry[];
}

/** The state of a session that someone had before their eyes: both come from its queue item. */
export interface Seen {
  readonly revision: number;
  readonly recordCount: number;
  /** Its subagent sessions count as seen up to this revision of the index. Left out, as they are now. */
  readonly subagents?: { readonly revision: number } | undefined;
}

export type StatusChange =
  | { readonly to: 'new' | 'in_progress' }
  | { readonly to: 'closed'; readonly classification: Classification; readonly note: string };

/** A closing whose note may be left out, which keeps the one that the session has. */
export type StatusRequest =
  | Exclude<StatusChange, { to: 'closed' }>
  | { readonly to: 'closed'; readonly classification: Classification; readonly note?: string };

/** What is left out stays as it is. */
export interface TriageChange<Status = StatusChange> {
  readonly status?: Status;
  readonly owner?: string | null;
}

/** A session as the one who changes it last saw it. */
export interface TriageTarget extends Pick<TriageMark, 'statusVersion' | 'owner'>, Seen {
  readonly key: string;
  /** A closing note that it has stays, whatever note the change brings. */
  readonly keepNote?: boolean | undefined;
}

export interface TriageOutcome {
  readonly key: string;
  readonly outcome: 'changed' | 'unchanged' | 'conflict' | 'not_found';
  /** As it stands now, with the latest entry of its history alone. */
  readonly triage: Triage | null;
}

export interface NoteVersion {
  readonly at: number;
  readonly by: Actor;
  /** Hostile text; `null` where the note was removed, or this text was erased. */
  readonly text: string | null;
  readonly erased?: { readonly at: number; readonly by: Actor };
}

export interface Note {
  readonly id: string;
  /** `null` for a note on a case. */
  readonly sessionKey: string | null;
  /** `null` for a note on a whole session or case. */
  readonly stepId: string | null;
  /** Oldest first, and never empty: the last one stands. */
  readonly versions: readonly NoteVersion[];
}

/** The runtime records that went ahead of the rest of their session. */
export interface RuntimeLoss {
  readonly records: number;
  /** The session was promoted, and the latest of them went for `runtime.promotedBytes`. */
  readonly overBudget: boolean;
  /** Each kind of finding of medium or worse that rested on them, worst first. */
  readonly findings: readonly Pick<Finding, 'severity' | 'title'>[];
}

/** What is left of a session, or of the part of it, that retention removed. */
export interface Tombstone {
  readonly key: string;
  readonly tenant: string;
  /** Unix milliseconds, of the latest removal. */
  readonly removedAt: number;
  readonly lastReceivedAt: number;
  readonly maxAgeMs: number;
  /** Of all removals, since new records under the same id are kept until their own time is up. */
  readonly records: number;
  /** If the latest removal took runtime records alone: what has gone in that way since the session last went whole. */
  readonly runtime?: RuntimeLoss;
}
