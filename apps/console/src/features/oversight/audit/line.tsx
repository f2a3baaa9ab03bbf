import type { Quoted } from '@acs/model';
import { writeTime } from '@acs/query';
import { sentenceText } from '@acs/text';
import { AHEAD_ROWS, type AuditReport, type Line, parsePath, pathWords, type Shown, UNANALYSED_ROWS } from '@acs/view';
import { Link, useSearch } from '@tanstack/react-router';
import { createContext, type ReactNode, use } from 'react';
import { SentenceView } from '#ui/untrusted.tsx';
import { dataQuery } from '../data-sort.ts';

export const ReportContext = createContext<Pick<AuditReport, 'data' | 'ahead'>>({ data: 'real' });

/** A number, which opens its rows. Zero has none. */
function Count({ shown: { count, rows, text } }: { readonly shown: Shown }): ReactNode {
  const search = useSearch({ from: '/audit' });
  const { data, ahead } = use(ReportContext);
  if (count === 0) return <span className="text-muted">{text}</span>;
  if (rows === AHEAD_ROWS && ahead) {
    return (
      <Link to="/" search={{ q: dataQuery(data), from: writeTime(ahead.from), by: 'step' }} className="link">
        {text}
      </Link>
    );
  }
  if (rows === UNANALYSED_ROWS) {
    return (
      <Link to="/" search={{ q: `is:analysis_failed ${dataQuery(data)}` }} className="link">
        {text}
      </Link>
    );
  }
  return (
    <Link
      to="/audit"
      search={{ ...search, rows, offset: undefined }}
      aria-label={`${text}: ${sentenceText(pathWords(parsePath(rows) ?? []))}`}
      className="link whitespace-nowrap rounded-sm tabular-nums aria-[current]:bg-selected aria-[current]:font-semibold"
    >
      {text}
    </Link>
  );
}

export function LineView({ line }: { readonly line: Line }): ReactNode {
  const runs: (Shown | (string | Quoted)[])[] = [];
  for (const part of line) {
    const last = runs.at(-1);
    if (typeof part !== 'string' && 'rows' in part) runs.push(part);
    else if (Array.isArray(last)) last.push(part);
    else runs.push([part]);
  }
  return [...runs.entries()].map(([place, run]) =>
    Array.isArray(run) ? <SentenceView key={place} sentence={run} /> : <Count key={place} shown={run} />,
  );
}
