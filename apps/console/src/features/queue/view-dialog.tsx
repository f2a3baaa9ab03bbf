import { revealQuery } from '@acs/query';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { besides, problemWith } from '#lib/problems.ts';
import { useDraft } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { Restored, TextField } from '#ui/text-field.tsx';
import type { SavedView } from './queries.ts';
import { searchRangeText } from './search-range.tsx';

interface ViewDialogProps {
  /** Absent for a new one. */
  readonly view?: SavedView;
  /** The search on the screen. */
  readonly search: QueueSearch;
  readonly onClose: () => void;
  readonly onDeleted: () => void;
}

export function ViewDialog({ view, search, onClose, onDeleted }: ViewDialogProps): ReactNode {
  const form = useId();
  const client = useQueryClient();
  const draft = useDraft<'name'>('view', view?.id);
  const { name = view?.name ?? '' } = draft.fields;
  const [isDeleting, setDeleting] = useState(false);
  const [overwrite, setOverwrite] = useState(false);
  const saved = view && parseQueueSearch({ ...view });
  const { q, from, to, by } = saved && !overwrite ? saved : search;
  const differs = saved && (['q', 'from', 'to', 'by'] as const).some((part) => saved[part] !== search[part]);
  const change = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSettled: () => client.invalidateQueries({ queryKey: ['queue', 'views'] }),
  });

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const json = { name, q, from, to, by };
    const call = (): Promise<unknown> =>
      view
        ? unwrap(api.views[':id'].$put({ param: { id: view.id }, json: { ...json, version: view.version } }))
        : unwrap(api.views.$post({ json }));
    draft.until(change.mutateAsync(call, { onSuccess: onClose }));
  }

  function remove(id: string): void {
    change.mutate(() => unwrap(api.views[':id'].$delete({ param: { id } })), {
      onSuccess() {
        draft.discard();
        // The dialog must be gone first, or it keeps the focus.
        flushSync(onClose);
        onDeleted();
      },
    });
  }

  function askToDelete(isAsked: boolean): void {
    change.reset();
    setDeleting(isAsked);
  }

  const footer = (
    <>
      {view && (
        <Button className="mr-auto text-deny" disabled={change.isPending} onClick={() => askToDelete(true)}>
          Delete
        </Button>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={change.isPending}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title={view ? 'Edit the view' : 'Save this search'} footer={footer}>
      <form id={form} onSubmit={save} className="flex flex-col gap-3">
        <TextField
          first
          required
          label="Name"
          value={name}
          onChange={(name) => draft.update({ name })}
          problem={problemWith(change.error, 'name')}
        />
        <Restored draft={draft} />
        <div className="rounded-md border bg-canvas px-2.5 py-2">
          <p className="evidence wrap-anywhere text-sm">{q ? revealQuery(q) : 'All sessions'}</p>
          <p className="text-muted text-sm">{searchRangeText({ q, from, to, by })}</p>
        </div>
        {differs && (
          <label className="flex items-center gap-2">
            <input type="checkbox" checked={overwrite} onChange={({ target }) => setOverwrite(target.checked)} />
            Replace it with the search on the screen
          </label>
        )}
        {!isDeleting && <Refusal error={besides(change.error, 'name')} />}
      </form>
      {view && isDeleting && (
        <Confirm
          title="Delete this view?"
          action="Delete for everyone"
          call={change}
          onConfirm={() => remove(view.id)}
          onClose={() => askToDelete(false)}
        >
          <Written text={view.name} className="font-semibold" />
          <p>It is shared with everyone who may see its tenant, and cannot be brought back.</p>
        </Confirm>
      )}
    </Dialog>
  );
}
