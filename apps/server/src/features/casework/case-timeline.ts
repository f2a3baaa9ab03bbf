import type { Case, CaseRow, Note, Session } from '@acs/model';
import { findStep, nameStep } from '@acs/view';
import type { CaseworkNeeds } from './needs.ts';
import { writtenAt } from './notes.ts';

function rowAt(
  session: Session | undefined,
  sessionKey: string | null,
  stepId: string | null,
  entry: CaseRow['entry'],
): CaseRow {
  const step = session && stepId !== null ? findStep(session, stepId) : null;
  const name = step && nameStep(step);
  const timeUnixNano = step?.startTimeUnixNano ?? null;
  return { timeUnixNano, sessionKey, stepId, step: name && { kind: name.kind, subject: name.subject }, entry };
}

/** A note stands at the time it was written: it is no part of what happened. */
const noteRow = (session: Session | undefined, note: Note): CaseRow => ({
  ...rowAt(session, note.sessionKey, note.stepId, { type: 'note', note }),
  timeUnixNano: String(BigInt(writtenAt(note)) * 1_000_000n),
});

/** Findings, pins and notes of every session, earliest first; rows without a time come last. */
export async function caseTimeline(
  { sessions, notes }: Pick<CaseworkNeeds, 'sessions' | 'notes'>,
  { tenant, number, sessions: members, pins }: Case,
): Promise<CaseRow[]> {
  const rows = (await notes.list({ tenant, number })).map((note) => noteRow(undefined, note));
  for (const { key, item } of members) {
    const session = (await sessions.load([tenant], key))?.session;
    for (const { records, ...finding } of session?.findings ?? []) {
      const row = rowAt(session, key, finding.stepId, { type: 'finding', finding });
      rows.push(finding.stepId === null ? { ...row, timeUnixNano: item?.startTimeUnixNano ?? null } : row);
    }
    for (const { sessionKey, stepId, by } of pins)
      if (sessionKey === key) rows.push(rowAt(session, key, stepId, { type: 'pin', by }));
    for (const note of await notes.list({ tenant, key })) rows.push(noteRow(session, note));
  }
  const timed = rows.flatMap((row) => (row.timeUnixNano === null ? [] : { row, time: BigInt(row.timeUnixNano) }));
  timed.sort((a, b) => Number(a.time - b.time));
  return [...timed.map(({ row }) => row), ...rows.filter(({ timeUnixNano }) => timeUnixNano === null)];
}
