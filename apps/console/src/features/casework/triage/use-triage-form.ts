import {
  CLASSIFICATIONS,
  type Classification,
  type QueueItem,
  TRIAGE_STATUSES,
  type TriageMark,
  type TriageStatus,
} from '@acs/model';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Draft, useDraft } from '#lib/use-draft.ts';
import { triageQuery } from '../work-queries.ts';
import { fieldsFor, selectionOf, type TriageField, type TriageFields } from './triage-draft.ts';

/** What the analyst has set. Whatever is undefined is left as each session has it. */
export interface TriageForm {
  readonly status?: TriageStatus;
  readonly classification?: Classification;
  readonly note?: string;
  readonly owner?: string;
  /** The closing note of a single closed session, which a row of the queue does not carry. Undefined until it is read. */
  readonly storedNote?: string;
  /** The triage that a single session's draft was typed over, so that an old draft overwrites no one unasked. */
  readonly typedOver?: Pick<TriageMark, 'statusVersion' | 'owner'>;
  readonly draft: Draft<TriageField>;
  /** The form opened on a note that was typed for other sessions. */
  readonly isBorrowed: boolean;
  readonly setStatus: (status: TriageStatus) => void;
  readonly setClassification: (classification: Classification) => void;
  readonly setNote: (note: string | undefined) => void;
  readonly setOwner: (owner: string) => void;
}

/** Every selection of several shares one draft, since a selection is often mended after the note is begun. */
export function useTriageForm(sessions: readonly QueueItem[]): TriageForm {
  const single = sessions.length === 1 ? sessions[0] : undefined;
  const mark = single?.triage;
  const draft = useDraft<TriageField>('triage', single?.key);
  const selection = selectionOf(sessions);
  const fields = fieldsFor(selection, draft.fields);
  const { note, owner, statusVersion, ownerWas } = fields;
  const [isBorrowed, setIsBorrowed] = useState(draft.fields.selection !== selection);
  if (isBorrowed && note === undefined) setIsBorrowed(false);
  const [chosen, setChosen] = useState<Pick<TriageForm, 'status' | 'classification'>>({});
  const status = chosen.status ?? TRIAGE_STATUSES.find((each) => each === fields.status);
  const classification =
    chosen.classification ??
    CLASSIFICATIONS.find((each) => each === fields.classification) ??
    mark?.classification ??
    undefined;
  const isClosed = mark?.status === 'closed';
  const { data } = useQuery({ ...triageQuery(single?.key ?? ''), enabled: isClosed });
  const over = mark && {
    statusVersion: statusVersion ?? `${mark.statusVersion}`,
    ownerWas: ownerWas ?? mark.owner ?? '',
  };

  function write(change: TriageFields): void {
    const next = { ...fields, ...over, selection, status, classification, ...change };
    // Choices are kept only beside the note that they go with.
    if (next.note !== undefined) draft.update(next);
    else if (next.owner !== undefined) draft.update({ ...next, status: undefined, classification: undefined });
    else draft.discard();
  }

  function choose(choice: typeof chosen, change?: TriageFields): void {
    setChosen({ status, classification, ...choice });
    write({ ...choice, ...change });
  }

  return {
    ...{ status, classification, note, owner, draft, isBorrowed },
    storedNote: isClosed ? data && (data.closingNote ?? '') : '',
    typedOver: over && { statusVersion: Number(over.statusVersion), owner: over.ownerWas || null },
    setStatus: (value) => choose({ status: value }),
    setClassification: (value) => choose({ status: 'closed', classification: value }),
    setNote(text) {
      if (text === undefined) choose({}, { note: undefined });
      // Emptied, the field for several sessions is no order to wipe the notes that they have.
      else choose({ status: 'closed' }, { note: single ? text : text || undefined });
    },
    setOwner: (name) => write({ owner: name }),
  };
}
