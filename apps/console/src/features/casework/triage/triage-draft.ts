import type { QueueItem, TriageOutcome } from '@acs/model';

export type TriageField = 'note' | 'status' | 'classification' | 'owner' | 'selection' | 'statusVersion' | 'ownerWas';
export type TriageFields = Partial<Record<TriageField, string>>;

/** Undefined for one session, which has a draft to itself. */
export function selectionOf(sessions: readonly Pick<QueueItem, 'key'>[]): string | undefined {
  const keys = sessions.map(({ key }) => key);
  return keys.length === 1 ? undefined : keys.sort().join();
}

/** Another selection is offered the note alone, which does nothing until Closed is chosen. */
export const fieldsFor = (selection: string | undefined, fields: TriageFields): TriageFields =>
  fields.selection === selection ? fields : { note: fields.note, owner: undefined };

/** What a save leaves of the draft: a note that no session took, without the choices that would send it unasked. */
export function leftAfter(
  { note, selection, statusVersion }: TriageFields,
  outcomes: readonly TriageOutcome[],
  hasSetStatus: boolean,
): TriageFields | null {
  const text = note?.trim();
  if (!text || outcomes.some(({ triage }) => triage?.closingNote === text)) return null;
  const isOwnChange = hasSetStatus && statusVersion !== undefined;
  return {
    note,
    selection,
    statusVersion: isOwnChange ? outcomes[0]?.triage?.statusVersion.toString() : statusVersion,
  };
}
