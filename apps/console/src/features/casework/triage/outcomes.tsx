import type { QueueItem, TriageOutcome } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import { statusText } from '@acs/view';
import type { ReactNode } from 'react';
import { Byline, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

interface OutcomesProps {
  readonly sessions: readonly QueueItem[];
  /** Those that did not end as asked. */
  readonly outcomes: readonly TriageOutcome[];
  readonly total: number;
}

function verdict({ outcome }: TriageOutcome): string {
  if (outcome === 'conflict') return 'Not saved: it was changed meanwhile.';
  return outcome === 'not_found'
    ? 'Not saved: the session is gone.'
    : 'Saved, but it has a finding that came after closing.';
}

export function Outcomes({ sessions, outcomes, total }: OutcomesProps): ReactNode {
  if (outcomes.length === 0) return null;
  const ids = new Map(sessions.map(({ key, id }) => [key, id]));
  return (
    <div role="alert" className="rounded-md border border-ask bg-ask/10 px-2.5 py-2">
      {total > 1 && (
        <p className="font-semibold">
          {formatCount(total - outcomes.length)} of {plural(total, 'session')} saved as asked.
        </p>
      )}
      <ul className="divide-y">
        {outcomes.map((each) => {
          const { key, triage } = each;
          const latest = triage?.history.at(-1);
          return (
            <li key={key} className="py-1">
              {total > 1 && <Untrusted value={ids.get(key) ?? key} />}
              <p className="font-semibold">{verdict(each)}</p>
              {triage && (
                <p>
                  Now: {statusText(triage)} · {triage.owner === null ? 'no owner' : <Untrusted value={triage.owner} />}
                </p>
              )}
              {triage?.closingNote && (
                <Written text={triage.closingNote} className="border-line-strong border-l-2 pl-2" />
              )}
              {latest && <Byline {...latest} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
