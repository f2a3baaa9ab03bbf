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
  const { fields, update, discard } = useDraft<'over' | 'text'>('query');
  const [checked, setChecked] = useState(false);
  const text = fields.over === applied ? fields.text : undefined;
  const isApplied = fields.text === applied;
  useEffect(() => {
    if (isApplied) discard();
  }, [isApplied, discard]);
  return {
    text: text ?? applied,
    checked: checked || text === undefined,
    type(to, isChecked) {
      update({ over: applied, text: to });
      setChecked(isChecked);
    },
  };
}
