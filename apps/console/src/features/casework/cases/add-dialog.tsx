import type { Case, CaseAddress } from '@acs/model';
import { plural } from '@acs/text';
import type { ReactNode, SyntheticEvent } from 'react';
import { besides, problemWith } from '#lib/problems.ts';
import { useDraft } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import { Paged } from '#shared/paged.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { Restored, TextField } from '#ui/text-field.tsx';
import { useWork } from '../work.ts';
import { type CaseChange, caseApi, caseList, paramsOf } from './queries.ts';

interface AddDialogProps {
  readonly tenant: string;
  readonly what: Pick<CaseChange, 'add' | 'reason' | 'pin'>;
  readonly onClose: () => void;
  readonly onDone: (summary: string, to: CaseAddress) => void;
}

export function AddToCaseDialog({ tenant, what, onClose, onDone }: AddDialogProps): ReactNode {
  const draft = useDraft<'title'>('new case', tenant);
  const { title = '' } = draft.fields;
  const add = useWork(
    (to: CaseAddress | null): Promise<Case> =>
      to
        ? unwrap(caseApi.$patch({ param: paramsOf(to), json: what }))
        : unwrap(api.cases.$post({ json: { title, ...what } })),
  );
  function addTo(to: CaseAddress | null, event?: SyntheticEvent): void {
    event?.preventDefault();
    if (add.isPending) return;
    const saving = add.mutateAsync(to, {
      onSuccess: ({ number }) => onDone(`${what.pin ? 'Pinned' : 'Added'} to case ${number}.`, { tenant, number }),
    });
    if (to === null) draft.until(saving);
  }

  const heading = what.pin ? 'Pin this step to a case' : `Add ${plural(what.add?.length ?? 0, 'session')} to a case`;
  return (
    <Dialog open onClose={onClose} title={heading}>
      <div className="space-y-3">
        {what.reason && (
          <div>
            <SectionHeading as="h3">Recorded in the case as the reason</SectionHeading>
            <Written text={what.reason} className="mt-1 border-line-strong border-l-2 pl-2" />
          </div>
        )}
        <form onSubmit={(event) => addTo(null, event)}>
          <TextField
            first
            required
            label="Title of a new case"
            value={title}
            onChange={(title) => (title ? draft.update({ title }) : draft.discard())}
            problem={problemWith(add.error, 'title')}
          >
            <Button type="submit" variant="primary">
              Open case
            </Button>
          </TextField>
        </form>
        <Restored draft={draft} />
        <Refusal error={besides(add.error, 'title')} />
        <Paged what="open cases" source={caseList({ tenant, status: 'open' }, 8)}>
          {({ items }) =>
            items.length > 0 && (
              <div>
                <SectionHeading as="h3">Or an open case</SectionHeading>
                <ul className="mt-1 divide-y overflow-clip rounded-md border">
                  {items.map((each) => (
                    <li key={each.number}>
                      <button
                        type="button"
                        onClick={() => addTo(each)}
                        className="flex w-full gap-2 px-2.5 py-1.5 text-left -outline-offset-2 hover:bg-hover"
                      >
                        <span className="shrink-0 text-muted tabular-nums">Case {each.number}</span>
                        <Written text={each.title} className="flex-1" />
                        <span className="shrink-0 text-muted text-sm">{plural(each.sessionCount, 'session')}</span>
                      </button>
                    </li>
                  ))}
                </ul>
              </div>
            )
          }
        </Paged>
      </div>
    </Dialog>
  );
}
