import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { useSelection } from '#shared/selection.ts';
import { InSubagent } from '#ui/holder.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { WORK } from '../work.ts';
import { NoteCard } from './note-card.tsx';

interface FamilyNotesProps {
  readonly pageKey: string;
  /** The selected step, whose notes and whose session's notes are shown already. */
  readonly besides: string;
}

/** The notes on the other steps and sessions of the page, each under its place. */
export function FamilyNotes({ pageKey, besides }: FamilyNotesProps): ReactNode {
  const { select } = useSelection();
  const param = { key: encodeURIComponent(pageKey) };
  return (
    <section aria-label="Notes elsewhere" className="space-y-2">
      <SectionHeading as="h3" note="other steps and subagents">
        Notes elsewhere
      </SectionHeading>
      <Paged
        what="notes"
        source={{
          queryKey: [...WORK, 'family-notes', pageKey, besides],
          pageSize: 20,
          fetch: (range) =>
            unwrap(api.sessions[':key'].notes.$get({ param, query: { besides, ...rangeQuery(range) } })),
        }}
      >
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-muted">None.</p>
          ) : (
            items.map(({ note, step, ...holder }) => (
              <div key={note.id} className="space-y-1">
                {step ? (
                  <button
                    type="button"
                    className="block max-w-full text-left text-focus text-sm hover:underline"
                    onClick={() => select({ stepId: step.id, sessionKey: holder.sessionKey })}
                  >
                    <StepLabel step={step} />
                  </button>
                ) : (
                  <p className="text-sm">{note.stepId === null ? 'The whole session' : 'A step that is gone'}</p>
                )}
                <InSubagent holder={holder} />
                <ul>
                  <NoteCard book={{ key: holder.sessionKey }} note={note} />
                </ul>
              </div>
            ))
          )
        }
      </Paged>
    </section>
  );
}
