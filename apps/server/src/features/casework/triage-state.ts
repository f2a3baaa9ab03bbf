import {
  type Actor,
  CLASSIFICATIONS,
  type Finding,
  type StatusChange,
  severityRank,
  TRIAGE_STATUSES,
  type TriageChange,
  type TriageTarget,
} from '@acs/model';
import type { Mark } from '@acs/store';
import { plural } from '@acs/text';
import { CLASSIFICATION_WORDS, STATUS_WORDS } from '@acs/view';
import { z } from 'zod';
import type { Kind } from '../../engine/work/collection.ts';
import { historyEntrySchema } from './schemas.ts';

const closingSchema = z.object({
  /** Counts those that retention has removed too, so that it never falls. */
  records: z.number(),
  /** The identity and the severity rank of each finding that was seen. */
  findings: z.array(z.tuple([z.string(), z.number()])),
  /** The revision of the analysis that it was last compared with. */
  checked: z.number(),
});
export type Closing = z.infer<typeof closingSchema>;

export const stateSchema = z.object({
  status: z.enum(TRIAGE_STATUSES).default('new'),
  statusVersion: z.number().default(0),
  owner: z.string().nullable().default(null),
  classification: z.enum(CLASSIFICATIONS).nullable().default(null),
  closingNote: z.string().nullable().default(null),
  closing: closingSchema.nullable().default(null),
  flags: z.array(z.enum(['late_evidence', 'reopened'])).default([]),
  history: z.array(historyEntrySchema).default([]),
});
export type State = z.infer<typeof stateSchema>;

export function marksOf(key: string, { status, statusVersion, owner, classification, flags }: State): Mark[] {
  const single = Object.entries({ status, status_version: String(statusVersion), owner, classification });
  return [
    ...single.flatMap(([field, value]) => (value === null ? [] : { key, field, value })),
    ...flags.map((value) => ({ key, field: 'flag', value })),
  ];
}

/** A document's id is its session's key. */
export const TRIAGE: Kind<State> = { name: 'triage', schema: stateSchema, marks: (state, key) => marksOf(key, state) };

export const untriaged = (): State => stateSchema.parse({});

export type Sighting = Pick<Finding, 'stepId' | 'severity' | 'title'> & { readonly code: string };

/** The worst rank under each identity. */
export function ranksOf(findings: readonly Sighting[]): Map<string, number> {
  const ranks = new Map<string, number>();
  for (const each of findings)
    ranks.set(identity(each), Math.max(ranks.get(identity(each)) ?? 0, severityRank(each.severity)));
  return ranks;
}

const identity = ({ code, stepId }: Sighting): string => `${code} ${stepId ?? ''}`;

const logged = (state: State, at: number, by: Actor, what: string, text: string | null = null): State => ({
  ...state,
  history: [...state.history, { at, by, what, text }],
});

const hasStatus = (state: State, wanted: StatusChange): boolean =>
  state.status === wanted.to &&
  (wanted.to !== 'closed' ||
    (state.classification === wanted.classification && (state.closingNote ?? '') === wanted.note));

/** Status and owner are independent. Either conflicts only if someone else has given it a third value meanwhile. */
export const conflicts = (state: State, was: TriageTarget, { status, owner }: TriageChange): boolean =>
  (status !== undefined && state.statusVersion !== was.statusVersion && !hasStatus(state, status)) ||
  (owner !== undefined && state.owner !== was.owner && state.owner !== owner);

/** `closing` is what was seen, and is needed only to close. Closing again accepts the evidence that came since. */
export function changed(state: State, change: TriageChange, closing: Closing | null, by: Actor, at: number): State {
  const { status, owner } = change;
  let next = state;
  if (owner !== undefined && owner !== state.owner)
    next = logged({ ...next, owner }, at, by, owner === null ? 'Removed the owner' : 'Set the owner', owner);
  const sawMore = (closing?.records ?? 0) > (state.closing?.records ?? 0);
  if (status === undefined || (hasStatus(state, status) && !sawMore)) return next;

  next = { ...next, status: status.to, statusVersion: state.statusVersion + 1 };
  if (status.to !== 'closed') {
    const flags = state.flags.filter((flag) => flag !== 'reopened');
    const open = { ...next, classification: null, closingNote: null, flags };
    return logged(open, at, by, `Set the status to ${STATUS_WORDS[status.to].toLowerCase()}`);
  }
  const closingNote = status.note || null;
  const closed = { ...next, classification: status.classification, closingNote, closing, flags: [] };
  return logged(closed, at, by, `Closed as ${CLASSIFICATION_WORDS[status.classification]}`, closingNote);
}

const CONSOLE: Actor = { id: 'console', name: 'ACS Console' };

interface Evidence {
  readonly revision: number;
  readonly records: number;
  readonly findings: readonly Sighting[];
}

/** Compares a closed session with what was seen at its closing. No event time plays a part. */
export function reviewed(state: State, closing: Closing, { revision, records, findings }: Evidence, at: number): State {
  let next: State = { ...state, closing: { ...closing, checked: revision } };
  if (records > closing.records && !state.flags.includes('late_evidence'))
    next = logged({ ...next, flags: ['late_evidence'] }, at, CONSOLE, 'Flagged evidence that was not seen at closing');

  const seen = new Map(closing.findings);
  const [worst, ...others] = findings
    .filter((each) => severityRank(each.severity) > (seen.get(identity(each)) ?? -1))
    .sort((a, b) => severityRank(b.severity) - severityRank(a.severity));
  if (worst === undefined) return next;
  const cause = seen.has(identity(worst)) ? 'a finding got worse' : 'a new finding';
  const more = others.length > 0 ? `, and ${plural(others.length, 'other')}` : '';
  const reopened: State = {
    ...next,
    status: 'new',
    statusVersion: state.statusVersion + 1,
    classification: null,
    closingNote: null,
    flags: [...next.flags, 'reopened'],
  };
  return logged(reopened, at, CONSOLE, `Reopened, ${cause}: ${worst.title} (${worst.severity})${more}`);
}
