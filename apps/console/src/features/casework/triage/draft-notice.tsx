import type { ReactNode } from 'react';
import { Restored } from '#ui/text-field.tsx';
import type { TriageForm } from './use-triage-form.ts';

interface DraftNoticeProps {
  readonly form: TriageForm;
  /** The closing note's field is shown. */
  readonly isClosing: boolean;
}

/** Says what of the form was typed before, and what becomes of a note that is out of sight. */
export function DraftNotice({ form, isClosing }: DraftNoticeProps): ReactNode {
  const { note, owner, draft, isBorrowed, setNote } = form;
  if (note?.trim() && (isBorrowed || !isClosing)) {
    return (
      <p className="text-muted text-sm">
        {isBorrowed ? 'A closing note that you typed for other sessions' : 'The closing note that you typed'}
        {isClosing ? ' is filled in below.' : ' is kept for when you choose Closed.'}{' '}
        <button type="button" className="link" onClick={() => setNote(undefined)}>
          Discard it
        </button>
      </p>
    );
  }
  return (note ?? owner) !== undefined && <Restored draft={draft} />;
}
