import type { Sentence } from '@acs/model';
import { sentenceText } from '@acs/text';
import { useEffect } from 'react';

/** A string is taken for the console's own words; pass trace values as parts of a sentence. */
export function usePageTitle(title: string | Sentence): void {
  const text = typeof title === 'string' ? title : sentenceText(title);
  useEffect(() => {
    document.title = `${text} · ACS Console`;
  }, [text]);
}
