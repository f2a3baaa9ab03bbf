import { CLASSIFICATIONS, type Classification, type QueueItem, type TriageMark, type TriageStatus } from '@acs/model';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Draft, useDraft } from '#lib/use-draft.ts';
import { triageQuery } from '../work-queries.ts';

/** What the analyst has set. Whatever is undefined is left as each session has it. */
interface TriageForm {
  readonly status?: TriageStatus;
  readonly classification?: Classification;
  readonly note?: string;
  readonly owner?: string;
  /** The closing note of a single closed session, which a row of the queue does not carry. Undefined until it is read. */
  readonly storedNote?: string;
  /** The triage that a single session's draft was typed over, so that an old draft overwrites no one unasked. */
  readonly typedOver?: Pick<TriageMark, 'statusVersion' | 'owner'>;
  readonly draft: Draft<string>;
  readonly setStatus: (status: TriageStatus) => void;
  readonly setClassification: (classification: Classification) => void;
  readonly setNote: (note: string) => void;
  readonly setOwner: (owner: string) => void;
}

/** Every selection of several shares one draft, since a selection is often mended after the note is begun. */
export function useTriageForm(single: QueueItem | undefined): TriageForm {
  const mark = single?.triage;
  const draft = useDraft<'note' | 'classification' | 'owner' | 'statusVersion' | 'ownerWas'>('triage', single?.key);
  const { note, owner, statusVersion, ownerWas } = draft.fields;
  const [status, setStatus] = useState<TriageStatus>();
  const [chosen, setChosen] = useState<Classification>();
  const classification =
    chosen ?? CLASSIFICATIONS.find((each) => each === draft.fields.classification) ?? mark?.classification ?? undefined;
  const isClosed = mark?.status === 'closed';
  const { data } = useQuery({ ...triageQuery(single?.key ?? ''), enabled: isClosed });
  const over = mark && {
    statusVersion: statusVersion ?? `${mark.statusVersion}`,
    ownerWas: ownerWas ?? mark.owner ?? '',
  };

  return {
    ...{ classification, note, owner, draft, setStatus },
    status: status ?? (note === undefined ? undefined : 'closed'),
    storedNote: isClosed ? data && (data.closingNote ?? '') : '',
    typedOver: over && { statusVersion: Number(over.statusVersion), owner: over.ownerWas || null },
    setClassification(value) {
      setChosen(value);
      setStatus('closed');
      if (note !== undefined) draft.update({ classification: value });
    },
    setNote(text) {
      setStatus('closed');
      setChosen(classification);
      // Emptied, the field for several sessions is no order to wipe the notes that they have.
      if (!single && !text && owner === undefined) draft.discard();
      else draft.update({ ...over, classification, note: single ? text : text || undefined });
    },
    setOwner: (name) => draft.update({ ...over, owner: name }),
  };
}
