import { type Actor, type CaseEntry, type CaseFields, WORK_LIMITS } from '@acs/model';
import type { Mark } from '@acs/store';
import { formatCount, plural } from '@acs/text';
import { z } from 'zod';
import type { Collection, Kind } from '../../engine/work/collection.ts';
import { ApiError } from '../../platform/errors.ts';
import { type Closing, sawMore, subagentCountsSchema } from './closing.ts';
import { caseEntrySchema, caseFieldsSchema, pinSchema } from './schemas.ts';

/** One document holds a case's sessions and its hold, so that neither can be written without the other. */
const recordSchema = caseFieldsSchema.extend({
  tenant: z.string(),
  number: z.number(),
  /**
   * `seen` is the session's records when the case was closed, with those that retention had removed. `subagents` is the
   * same for each subagent session, by its key; a case that an earlier release closed lacks it.
   */
  sessions: z.array(
    z.object({ key: z.string(), seen: z.number().nullable(), subagents: subagentCountsSchema.optional() }),
  ),
  pins: z.array(pinSchema),
  history: z.array(caseEntrySchema),
});
export type CaseRecord = z.infer<typeof recordSchema>;

const marksOf = ({ number, hold, sessions }: CaseRecord): Mark[] =>
  sessions.flatMap(({ key }) => [
    { key, field: 'case', value: String(number) },
    ...(hold ? [{ key, field: 'flag', value: 'held' }] : []),
  ]);

export const CASE: Kind<CaseRecord> = { name: 'case', schema: recordSchema, marks: marksOf };

/** What retention may know of cases. */
export interface Holds {
  /** The kind of work that holds are written in. */
  readonly kind: string;
  /** The sessions of all cases, and of those on legal hold, without their subagents. */
  sessions(tenant: string): Promise<{ readonly all: string[]; readonly held: string[] }>;
}

const keysIn = (cases: readonly CaseRecord[]): string[] =>
  cases.flatMap(({ sessions }) => sessions.map(({ key }) => key));

export const holdsIn = (records: Collection<CaseRecord>): Holds => ({
  kind: CASE.name,
  async sessions(tenant) {
    const cases = (await records.list([tenant])).map(({ value }) => value);
    return { all: keysIn(cases), held: keysIn(cases.filter(({ hold }) => hold)) };
  },
});

type Place = { readonly sessionKey: string; readonly stepId: string };

export interface CaseChange {
  /** Each with the value that its editor saw. */
  readonly title?: { readonly was: string; readonly to: string };
  readonly status?: CaseFields['status'];
  readonly hold?: boolean;
  /** The records of each session that the one who closes the case had seen. Any other counts as unseen. */
  readonly seen?: readonly {
    readonly key: string;
    readonly recordCount: number;
    readonly subagents?: Closing['subagents'];
  }[];
  /** The case's `revision` when they saw it, which tells what its sessions' subagents held. */
  readonly seenAt?: number;
  readonly add?: readonly string[];
  /** Why they are added, for the history. */
  readonly reason?: string;
  readonly remove?: readonly string[];
  /** Adds its session too. */
  readonly pin?: Place;
  readonly unpin?: Place;
}

const isAt = (place: Place) => (pin: Place) => pin.sessionKey === place.sessionKey && pin.stepId === place.stepId;

const CLOSED = 'Closed the case';
const REVIEWED = 'Reviewed the evidence that came after closing';

/** Unix milliseconds at which someone last accepted the evidence of a closed case. */
export const acceptedAt = ({ history }: CaseRecord): number =>
  history.findLast(({ what }) => what === CLOSED || what === REVIEWED)?.at ?? 0;

function refuseOver(count: number, limit: number, what: string): void {
  if (count > limit) throw new ApiError('bad_request', `A case holds at most ${formatCount(limit)} ${what}.`);
}

/** All but the title say what shall be rather than what shall replace what, so they merge with anyone else's. */
export function applyChange(record: CaseRecord, change: CaseChange, by: Actor, at: number): CaseRecord {
  const next = { ...record, history: [...record.history] };
  const log = (what: string, more: Partial<CaseEntry> = {}): void =>
    void next.history.push({ at, by, what, text: null, ...more });
  const { title, status, hold, pin, unpin } = change;

  if (title && title.to !== record.title) {
    if (title.was !== record.title) throw new ApiError('conflict', 'Someone changed the title meanwhile.');
    next.title = title.to;
    log('Changed the title', { text: title.to });
  }
  if (hold !== undefined && hold !== record.hold) {
    next.hold = hold;
    log(hold ? 'Placed a legal hold' : 'Released the legal hold');
  }

  const members = new Map(record.sessions.map((each) => [each.key, each]));
  for (const key of [...(change.add ?? []), ...(pin ? [pin.sessionKey] : [])]) {
    if (members.has(key)) continue;
    members.set(key, record.status === 'closed' ? { key, seen: 0, subagents: [] } : { key, seen: null });
    log('Added a session', { sessionKey: key });
  }
  const added = members.size - record.sessions.length;
  if (change.reason && added > 0)
    log(`Gave the reason for adding ${plural(added, 'session')}`, { text: change.reason });
  if (next.hold && change.remove?.some((key) => members.has(key)))
    throw new ApiError('conflict', 'This case is on legal hold. Release the hold before you remove a session.');
  for (const key of change.remove ?? []) if (members.delete(key)) log('Removed a session', { sessionKey: key });
  next.sessions = [...members.values()];
  next.pins = record.pins.filter(({ sessionKey }) => members.has(sessionKey));
  for (const { sessionKey, stepId } of record.pins)
    if (!members.has(sessionKey)) log('Unpinned a step, with its session', { sessionKey, stepId });
  if (pin && members.has(pin.sessionKey) && !next.pins.some(isAt(pin))) {
    next.pins.push({ ...pin, at, by });
    log('Pinned a step', pin);
  }
  if (unpin && next.pins.some(isAt(unpin))) {
    next.pins = next.pins.filter((each) => !isAt(unpin)(each));
    log('Unpinned a step', unpin);
  }
  refuseOver(next.sessions.length, WORK_LIMITS.caseSessions, 'sessions');
  refuseOver(next.pins.length, WORK_LIMITS.pins, 'pins');

  if (status === 'closed') {
    const seen = new Map(change.seen?.map((each) => [each.key, each]));
    let hasSeenMore = false;
    next.sessions = next.sessions.map(({ key, seen: count, subagents = [] }) => {
      const before = { records: count ?? 0, subagents };
      const now = { records: seen.get(key)?.recordCount ?? 0, subagents: seen.get(key)?.subagents ?? [] };
      hasSeenMore ||= sawMore(now, before);
      return {
        key,
        seen: Math.max(now.records, before.records),
        subagents: [...new Map([...subagents, ...now.subagents])],
      };
    });
    if (record.status === 'open') log(CLOSED);
    else if (hasSeenMore) log(REVIEWED);
  } else if (status === 'open' && record.status === 'closed') {
    next.sessions = next.sessions.map(({ key }) => ({ key, seen: null }));
    log('Reopened the case');
  }
  return next.history.length === record.history.length ? record : { ...next, status: status ?? record.status };
}
