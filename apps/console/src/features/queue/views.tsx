import { BUILT_IN_VIEWS } from '@acs/query';
import { escapeText } from '@acs/text';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useCan } from '#shared/me.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { PartFailed } from './part-failed.tsx';
import { type SavedView, useViews } from './queries.ts';
import { ROW_ACTION, SideList, SideRow } from './side-list.tsx';
import { ViewDialog } from './view-dialog.tsx';

export function Views({ search, valid }: { readonly search: QueueSearch; readonly valid: boolean }): ReactNode {
  const { data, error, refetch } = useViews(search);
  const [editing, setEditing] = useState<SavedView | 'new' | null>(null);
  const saveButton = useRef<HTMLButtonElement>(null);
  const mayEdit = useCan('work');
  useShortcuts(
    'Sessions',
    !mayEdit ? [] : [{ keys: ['s'], label: 'Save this search as a view', run: () => valid && setEditing('new') }],
  );

  const after = (
    <>
      {error && <PartFailed what="the views" error={error} onRetry={refetch} />}
      {mayEdit && (
        <button
          ref={saveButton}
          type="button"
          disabled={!valid}
          onClick={() => setEditing('new')}
          className="flex h-6 items-center gap-1 rounded px-1.5 text-focus text-sm -outline-offset-2 enabled:hover:underline disabled:opacity-50"
        >
          <Plus aria-hidden size={12} />
          Save this search
        </button>
      )}
    </>
  );
  return (
    <>
      <SideList title="Views" after={after}>
        {BUILT_IN_VIEWS.map(({ name, q }, index) => (
          <SideRow key={name} search={{ ...search, q: q || undefined }} count={data?.builtIn[index]?.count}>
            <span className="truncate">{name}</span>
          </SideRow>
        ))}
        {data?.saved.map((view) => {
          const name = escapeText(view.name);
          const edit = (
            <button
              type="button"
              aria-label={`Edit ${name}`}
              title="Edit"
              className={ROW_ACTION}
              onClick={() => setEditing(view)}
            >
              <Pencil aria-hidden size={12} />
            </button>
          );
          return (
            <SideRow
              key={view.id}
              search={parseQueueSearch({ ...view })}
              count={view.count}
              action={mayEdit ? edit : undefined}
            >
              <bdi title={name} className="truncate">
                {name}
              </bdi>
            </SideRow>
          );
        })}
      </SideList>
      {editing && (
        <ViewDialog
          view={editing === 'new' ? undefined : editing}
          search={search}
          onClose={() => setEditing(null)}
          // The button that opened the dialog has gone with its view.
          onDeleted={() => saveButton.current?.focus()}
        />
      )}
    </>
  );
}
