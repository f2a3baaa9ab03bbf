import {
  type Actor,
  CLASSIFICATIONS,
  findingName,
  quote,
  type StatusChange,
  severityRank,
  TRIAGE_STATUSES,
  type TriageChange,
  type TriageTarget,
} from '@acs/model';
import type { Mark } from '@acs/store';
import { plural, quotedText } from '@acs/text';
import { CLASSIFICATION_WORDS, CLOSED_AS, STATUS_WORDS } from '@acs/view';
import { z } from 'zod';
import type { Kind } from '../../engine/work/collection.ts';
import { type Closing, closingSchema, identity, sawMore } from './closing.ts';
import { historyEntrySchema } from './schemas.ts';
import type { SinceClosing } from './since-closing.ts';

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

const logged = (state: State, at: number, by: Actor, what: string, text: string | null = null): State => ({
  ...state,
  history: [...state.history, { at, by, what, text }],
});

/** Unix milliseconds of the latest closing, which only the history holds. */
export const closedAt = ({ history }: State): number =>
  history.findLast(({ what }) => what.startsWith(CLOSED_AS))?.at ?? 0;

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
  if (status === undefined || (hasStatus(state, status) && !sawMore(closing, state.closing))) return next;

  next = { ...next, status: status.to, statusVersion: state.statusVersion + 1 };
  if (status.to !== 'closed') {
    const flags = state.flags.filter((flag) => flag !== 'reopened');
    const open = { ...next, classification: null, closingNote: null, flags };
    return logged(open, at, by, `Set the status to ${STATUS_WORDS[status.to].toLowerCase()}`);
  }
  const closingNote = status.note || null;
  const closed = { ...next, classification: status.classification, closingNote, closing, flags: [] };
  return logged(closed, at, by, `${CLOSED_AS}${CLASSIFICATION_WORDS[status.classification]}`, closingNote);
}

export const CONSOLE: Actor = { id: 'console', name: 'ACS Console' };

/** Joins the triage of an absorbed session. A closing is not handed on: whoever closed it saw only a part. */
export function tookIn(state: State, old: State, at: number): State {
  const known = new Set(state.history.map((entry) => JSON.stringify(entry)));
  const added = old.history.filter((entry) => !known.has(JSON.stringify(entry)));
  if (added.length === 0) return state;
  const history = [...state.history, ...added].sort((a, b) => a.at - b.at);
  let next: State = { ...state, owner: state.owner ?? old.owner, history };
  if (state.status === 'new' && old.status === 'in_progress')
    next = { ...next, status: old.status, statusVersion: state.statusVersion + 1 };
  const isReopened = state.status !== 'closed' && old.status === 'closed';
  if (isReopened) next = { ...next, flags: [...new Set([...state.flags, 'reopened' as const])] };
  const what = isReopened
    ? 'Reopened: a closed session turned out to be part of this one'
    : 'Took in the triage of a part of this session';
  return logged(next, at, CONSOLE, what);
}

/** Flags or reopens a closed session for what came since. No event time plays a part. */
export function reviewed(state: State, { closing, lateRecords, findings }: SinceClosing, at: number): State {
  let next: State = { ...state, closing };
  if (lateRecords > 0 && !state.flags.includes('late_evidence'))
    next = logged({ ...next, flags: ['late_evidence'] }, at, CONSOLE, 'Flagged evidence that was not seen at closing');

  const [worst, ...others] = findings.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity));
  if (worst === undefined) return next;
  const cause = new Map(closing.findings).has(identity(worst)) ? 'a finding got worse' : 'a new finding';
  const more = others.length > 0 ? `, and ${plural(others.length, 'other')}` : '';
  const reopened: State = {
    ...next,
    status: 'new',
    statusVersion: state.statusVersion + 1,
    classification: null,
    closingNote: null,
    flags: [...next.flags, 'reopened'],
  };
  const what = `Reopened, ${cause}${worst.subagent ? ' in a subagent' : ''}: ${findingName(worst)} (${worst.severity})${more}`;
  return logged(reopened, at, CONSOLE, what, worst.subagent ? `Session ${quotedText(quote(worst.subagent.id))}` : null);
}
