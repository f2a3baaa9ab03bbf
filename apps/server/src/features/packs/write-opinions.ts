import { type Case, type HistoryEntry, type Note, quote, type Sentence, type Triage } from '@acs/model';
import type { Contents, Opinion, ReportedSession } from '@acs/pack';
import { plural } from '@acs/text';
import { findStep, kindLabel, noteChanges, statusText } from '@acs/view';
import type { Numbered } from './losses.ts';
import type { PackNeeds } from './needs.ts';
import type { Put } from './record-writer.ts';
import { exportedHistory, exportedNote } from './without-removed.ts';
import { firstOf } from './write-context.ts';

interface Scope {
  readonly tenant: string;
  readonly case: Case | null;
  /** With those whose evidence is gone: what people wrote of them is not. */
  readonly members: readonly Numbered[];
  readonly sessions: readonly ReportedSession[];
}

const latest = (history: readonly HistoryEntry[]): Pick<Opinion, 'by' | 'at'> => ({
  by: history.at(-1)?.by ?? null,
  at: history.at(-1)?.at ?? null,
});

const triageOpinion = (number: number, triage: Triage): Opinion => ({
  heading: [
    `Triage of session ${number}: ${statusText(triage)}`,
    ...(triage.owner === null ? [] : [', owned by ', quote(triage.owner)]),
    triage.lateRecords > 0 ? `. Since it was closed, ${plural(triage.lateRecords, 'record')} arrived` : '',
  ],
  text: triage.closingNote,
  ...latest(triage.history),
});

function noteOpinion(note: Note, place: Sentence): Opinion {
  const { by = null, at = null } = note.versions[0] ?? {};
  const changes = noteChanges(note);
  const heading = ['Note on ', ...place, ...(changes.length > 0 ? [', ', ...changes] : [])];
  return { heading, text: note.versions.at(-1)?.text ?? null, by, at };
}

/** The file keeps the earlier versions and the whole history. The report tells what stands. */
export async function writeOpinions(services: PackNeeds, put: Put, scope: Scope): Promise<Contents['opinions']> {
  const { tenant, members } = scope;
  const numbers = new Map(members.map(({ key, number }) => [key, number]));
  const sessions = new Map(scope.sessions.map(({ key, session }) => [key, session]));
  const told: Opinion[] = [];

  function placeOf(key: string, stepId: string | null): Sentence {
    const home = numbers.has(key) ? `session ${numbers.get(key)}` : 'a session that is not in this pack';
    const session = sessions.get(key);
    const step = session && stepId !== null && findStep(session, stepId);
    if (!step) return [stepId === null ? home : `a step of ${home}`];
    return [kindLabel(step.kind), ...(step.tool === null ? [] : [' ', quote(step.tool)]), ` in ${home}`];
  }

  if (scope.case) {
    const { sessions: listed, revision: _, ...held } = scope.case;
    const entries = listed.map(({ key, removed }) => ({ session: numbers.get(key) ?? null, key, removed }));
    await put('opinions.jsonl', { type: 'case', ...held, sessions: entries });
    const heading = [`The case is ${held.status}${held.hold ? ', under a legal hold' : ''}`];
    told.push({ heading, text: null, ...latest(held.history) });
    for (const note of await services.notes.list({ tenant, number: held.number })) {
      await put('opinions.jsonl', { type: 'note', session: null, ...exportedNote(note) });
      told.push(noteOpinion(note, ['the case']));
    }
    for (const { sessionKey, stepId, by, at } of held.pins)
      told.push({ heading: ['Pinned: ', ...placeOf(sessionKey, stepId)], text: null, by, at });
  }

  for (const { key, number } of members) {
    const triage = await services.triage.kept(tenant, key);
    if (triage && triage.history.length > 0) {
      await put('opinions.jsonl', {
        type: 'triage',
        session: number,
        ...triage,
        history: exportedHistory(triage.history),
      });
      told.push(triageOpinion(number, triage));
    }
    for (const note of await services.notes.list({ tenant, key })) {
      await put('opinions.jsonl', { type: 'note', session: number, ...exportedNote(note) });
      told.push(noteOpinion(note, placeOf(key, note.stepId)));
    }
  }
  return firstOf(told);
}
