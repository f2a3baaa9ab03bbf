import { parseFind } from '@acs/query';
import type { ReactNode } from 'react';

/** Why a query that found nothing could not be read, if that is the cause. */
export function FindHint({ find, refusal }: { readonly find: string; readonly refusal: string | null }): ReactNode {
  const hint = refusal ?? parseFind(find)?.hint;
  return (
    hint && (
      <p
        role="alert"
        className="absolute top-8 left-0 z-30 w-80 rounded-md border bg-panel px-2 py-1 text-deny text-sm shadow-lg"
      >
        {hint}
      </p>
    )
  );
}
