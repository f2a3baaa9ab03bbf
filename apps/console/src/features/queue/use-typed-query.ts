import { mayHoldValue } from '@acs/query';
import { useEffect, useState } from 'react';
import { useDraft } from '#lib/use-draft.ts';

interface TypedQuery {
  readonly text: string;
  /** A problem shows once the text is submitted, not at every keystroke. */
  readonly checked: boolean;
  readonly type: (text: string, checked: boolean) => void;
}

/** What is typed over the URL's query. It shows only over the query that it was typed over. */
export function useTypedQuery(applied: string): TypedQuery {
  const { fields: stored, update, discard } = useDraft<'over' | 'text'>('query');
  // A draft is kept in the browser's storage, where no address belongs.
  const [unstored, setUnstored] = useState<typeof stored>();
  const fields = unstored ?? stored;
  const [checked, setChecked] = useState(false);
  const text = fields.over === applied ? fields.text : undefined;
  const isApplied = fields.text === applied;
  useEffect(() => {
    if (!isApplied) return;
    discard();
    setUnstored(undefined);
  }, [isApplied, discard]);
  return {
    text: text ?? applied,
    checked: checked || text === undefined,
    type(to, isChecked) {
      const typed = { over: applied, text: to };
      const isPrivate = mayHoldValue(to);
      setUnstored(isPrivate ? typed : undefined);
      if (isPrivate) discard();
      else update(typed);
      setChecked(isChecked);
    },
  };
}
