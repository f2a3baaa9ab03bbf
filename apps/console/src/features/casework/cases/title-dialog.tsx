import type { Case } from '@acs/model';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { besides, problemWith } from '#lib/problems.ts';
import { useDraft } from '#lib/use-draft.ts';
import { ApiError } from '#shared/api.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { Restored, TextField } from '#ui/text-field.tsx';
import { useCaseChange } from './queries.ts';

export function TitleDialog({ of, onClose }: { readonly of: Case; readonly onClose: () => void }): ReactNode {
  const [opened] = useState(of.title);
  const draft = useDraft<'was' | 'to'>('case title', of.tenant, of.number);
  const { was = opened, to = opened } = draft.fields;
  const change = useCaseChange(of);
  const isRefused = change.error instanceof ApiError && change.error.status === 409 && of.title !== was;
  function save(event: SyntheticEvent): void {
    event.preventDefault();
    draft.until(change.mutateAsync({ title: { was: isRefused ? of.title : was, to } }, { onSuccess: onClose }));
  }
  return (
    <Dialog open onClose={onClose} title="Rename the case">
      <form onSubmit={save} className="flex flex-col gap-3">
        <Refusal error={besides(change.error, 'title.to')} />
        {isRefused && <Written text={of.title} className="border-line-strong border-l-2 pl-2" />}
        <TextField
          first
          required
          label="Title"
          value={to}
          onChange={(to) => draft.update({ was, to })}
          problem={problemWith(change.error, 'title.to')}
        />
        <Restored draft={draft} />
        <Button type="submit" variant="primary" className="self-end">
          {isRefused ? 'Save mine over theirs' : 'Save'}
        </Button>
      </form>
    </Dialog>
  );
}
