import { revealQuery } from '@acs/query';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import type { QueueSearch } from '#shared/queue-search.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { INPUT } from '#ui/input.ts';
import { errorText } from '#ui/states.tsx';
import type { SavedView } from './queries.ts';
import { rangeText } from './range-picker.tsx';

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
  const [name, setName] = useState(view?.name ?? '');
  const [overwrite, setOverwrite] = useState(false);
  const { q, from, to } = view && !overwrite ? view : search;
  const differs = view && (view.q !== search.q || view.from !== search.from || view.to !== search.to);
  const change = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSettled: () => client.invalidateQueries({ queryKey: ['queue', 'views'] }),
  });

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const json = { name, q, from, to };
    const call = (): Promise<unknown> =>
      view
        ? unwrap(api.views[':id'].$put({ param: { id: view.id }, json: { ...json, version: view.version } }))
        : unwrap(api.views.$post({ json }));
    change.mutate(call, { onSuccess: onClose });
  }

  function remove(id: string): void {
    change.mutate(() => unwrap(api.views[':id'].$delete({ param: { id } })), {
      onSuccess() {
        onClose();
        onDeleted();
      },
    });
  }

  const footer = (
    <>
      {view && (
        <Button className="mr-auto text-deny" disabled={change.isPending} onClick={() => remove(view.id)}>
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
        <label className="flex flex-col gap-0.5 text-muted text-sm">
          Name
          <input
            data-autofocus
            required
            maxLength={80}
            value={name}
            onChange={({ target }) => setName(target.value)}
            className={INPUT}
          />
        </label>
        <div className="rounded-md border bg-canvas px-2.5 py-2">
          <p className="evidence wrap-anywhere text-sm">{q ? revealQuery(q) : 'All sessions'}</p>
          <p className="text-muted text-sm">{rangeText({ from, to })}</p>
        </div>
        {differs && (
          <label className="flex items-center gap-2">
            <input type="checkbox" checked={overwrite} onChange={({ target }) => setOverwrite(target.checked)} />
            Replace it with the search on the screen
          </label>
        )}
        {change.error && (
          <p role="alert" className="text-deny">
            {errorText(change.error)}
          </p>
        )}
      </form>
    </Dialog>
  );
}
