import type { ReactNode } from 'react';

/** The console's own words, with the `settings` that they name set as code. Never for text from a trace. */
export function Advice({ text }: { readonly text: string }): ReactNode {
  return [...text.matchAll(/`([^`]+)`|`?[^`]*/g)].map(({ 0: words, 1: code, index }) =>
    code === undefined ? (
      words
    ) : (
      <code key={index} className="text-[0.94em]">
        {code}
      </code>
    ),
  );
}
