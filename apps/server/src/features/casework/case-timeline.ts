import { type Case, type CaseRow, type Note, type Pin, type QueueItem, quote, type Session } from '@acs/model';
import { findStep, nameStep } from '@acs/view';
import { readSubagents } from '../../engine/sessions/family-findings.ts';
import type { CaseworkNeeds } from './needs.ts';
import { writtenAt } from './notes.ts';

type Place = Pick<CaseRow, 'sessionKey' | 'subagent'>;

/** A session of the case, or a subagent session below one. */
interface Covered extends Place {
  readonly item: QueueItem | null;
  readonly pins: Pin[];
}

function rowAt(session: Session | undefined, place: Place, stepId: string | null, entry: CaseRow['entry']): CaseRow {
  const { sessionKey, subagent } = place;
  const found = session && stepId !== null ? findStep(session, stepId) : null;
  const name = found && nameStep(found, session);
  const step = name && { kind: name.kind, subject: name.subject, marks: name.marks };
  return { timeUnixNano: found?.startTimeUnixNano ?? null, sessionKey, subagent, stepId, step, entry };
}

/** A note stands at the time it was written: it is no part of what happened. */
const noteRow = (session: Session | undefined, place: Place, note: Note): CaseRow => ({
  ...rowAt(session, place, note.stepId, { type: 'note', note }),
  timeUnixNano: String(BigInt(writtenAt(note)) * 1_000_000n),
});

function* rowsOf(covered: Covered, session: Session | undefined, notes: readonly Note[]): Generator<CaseRow> {
  for (const { records, ...finding } of session?.findings ?? []) {
    const row = rowAt(session, covered, finding.stepId, { type: 'finding', finding });
    yield finding.stepId === null ? { ...row, timeUnixNano: covered.item?.startTimeUnixNano ?? null } : row;
  }
  for (const { stepId, by } of covered.pins) yield rowAt(session, covered, stepId, { type: 'pin', by });
  for (const note of notes) yield noteRow(session, covered, note);
}

/** By key, each once: a subagent session that is in the case itself stands for itself. */
async function coveredBy(
  store: CaseworkNeeds['store'],
  { tenant, sessions, pins }: Case,
): Promise<Map<string, Covered>> {
  const covered = new Map<string, Covered>(
    sessions.map(({ key, item }) => [key, { sessionKey: key, subagent: null, item, pins: [] }]),
  );
  const below = await readSubagents(store, [tenant], [...covered.keys()]);
  for (const { key: of } of sessions) {
    for (const item of below(of))
      if (!covered.has(item.key))
        covered.set(item.key, { sessionKey: item.key, subagent: { id: quote(item.id), of }, item, pins: [] });
  }
  for (const pin of pins) covered.get(pin.sessionKey)?.pins.push(pin);
  return covered;
}

/** Findings, pins and notes of every session and its subagents, earliest first; rows without a time come last. */
export async function caseTimeline(
  { store, sessions, notes }: Pick<CaseworkNeeds, 'store' | 'sessions' | 'notes'>,
  shown: Case,
): Promise<CaseRow[]> {
  const { tenant, number } = shown;
  const onCase = { sessionKey: null, subagent: null };
  const rows = (await notes.list({ tenant, number })).map((note) => noteRow(undefined, onCase, note));
  const waiting = await coveredBy(store, shown);
  const noted = await notes.listEach(tenant, [...waiting.keys()]);
  function take(key: string, session: Session | undefined): void {
    const covered = waiting.get(key);
    if (covered) for (const row of rowsOf(covered, session, noted.get(key) ?? [])) rows.push(row);
    waiting.delete(key);
  }
  for (const [key, { item, pins }] of waiting) {
    // A family comes in one load, and a member past its caps has a turn of its own.
    if (item?.findingCount || pins.length > 0 || noted.has(key))
      for (const member of (await sessions.family([tenant], key))?.members ?? []) take(member.item.key, member.session);
    take(key, undefined);
  }
  const timed = rows.flatMap((row) => (row.timeUnixNano === null ? [] : { row, time: BigInt(row.timeUnixNano) }));
  timed.sort((a, b) => Number(a.time - b.time));
  return [...timed.map(({ row }) => row), ...rows.filter(({ timeUnixNano }) => timeUnixNano === null)];
}
