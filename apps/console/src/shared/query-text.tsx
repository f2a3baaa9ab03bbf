import { QUERY_LIMITS, type Span, tokenize } from '@acs/query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** The query in colour, with the place of a problem underlined. It must lay out exactly as the input over it does. */
export function QueryText({ query, wrong }: { readonly query: string; readonly wrong?: Span }): ReactNode {
  const coloured = tokenize(query.slice(0, QUERY_LIMITS.length)).map((token) =>
    token.type === 'term'
      ? { start: token.start, end: token.valueStart, colour: 'text-focus' }
      : { ...token, colour: 'text-failure' },
  );
  const ends = [...coloured, ...(wrong ? [wrong] : [])].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...ends])].sort((a, b) => a - b);
  const colours = new Map(
    coloured.flatMap(({ start, end, colour }) => (end > start ? [[start, colour] as const] : [])),
  );
  return cuts.map((start, index) => {
    const marked = wrong && wrong.start <= start && start < wrong.end;
    return (
      <span
        key={start}
        data-wrong={marked || undefined}
        className={clsx(marked ? 'text-deny underline decoration-wavy underline-offset-4' : colours.get(start))}
      >
        {query.slice(start, cuts[index + 1])}
      </span>
    );
  });
}
